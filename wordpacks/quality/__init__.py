"""How good a pair is, by the checks and by how it plays."""
