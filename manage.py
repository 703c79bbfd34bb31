#!/usr/bin/env python
"""Run a management command from a checkout. An installed copy calls this `imposter`."""

from config.cli import main

if __name__ == "__main__":
    main()
