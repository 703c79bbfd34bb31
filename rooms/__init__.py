"""Online rooms: codes, seats, the host, presence and chat, around a game."""
