from harness.site import *  # noqa: F403
