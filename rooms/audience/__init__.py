"""The watch link's sockets, polls and picks. None of it takes a thread or a turn from a player."""
