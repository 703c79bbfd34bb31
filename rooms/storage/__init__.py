"""Rooms, and who is connected to them, in the database."""
