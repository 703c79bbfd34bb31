"""The history of packs and pairs: recording changes, listing them and undoing them."""
