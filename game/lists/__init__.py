"""Players' lists: making, editing and sharing them, with no accounts."""
