"""Computer players. All is plain Python but `library`, which reads the packs."""
