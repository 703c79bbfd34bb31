"""The entry point behind both `manage.py` and the `imposter` console script."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        # Left to itself, Django hides a bad setting behind "Unknown command" or a traceback.
        import_module("config.settings")
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line()
