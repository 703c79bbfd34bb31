"""The admin's pages for importing and exporting words."""
