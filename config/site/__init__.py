"""The site around the game: languages, addresses, error pages and what browsers ask for."""
