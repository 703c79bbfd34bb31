"""The public word pages."""
