"""The packs that ship with the site, a folder for each language, and their loader."""
