"""What every view needs from a request: the browser, rate limits and parsing."""
