"""Packs and pairs: reading word files, quality checks, the admin and the public word pages."""
