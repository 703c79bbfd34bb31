from harness.ports import *  # noqa: F403
