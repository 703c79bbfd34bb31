"""The project: settings, the server and the site around the game."""
