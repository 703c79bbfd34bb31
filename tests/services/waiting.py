from harness.waiting import *  # noqa: F403
