"""Word files: reading, importing and exporting them."""
