"""The desk's pages for importing and exporting words."""
