"""Games and shelves in the database."""
