"""Real servers and players on loopback, for the tests, the benchmark and the screenshots."""
