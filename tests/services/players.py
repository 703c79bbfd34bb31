from harness.players import *  # noqa: F403
