"""The loader of the packs that ship with the site, in wordpacks/languages/."""
