"""The rules of a room. Like the engine, they are pure functions from state to state."""
