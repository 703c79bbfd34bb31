"""All that is known about a language: plain Python, because the engine uses it too."""
