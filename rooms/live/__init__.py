"""Carrying out commands, and keeping every connected phone up to date."""
