"""The rules of a room: plain Python, like the game's. `dispatch.apply` is the way in."""
