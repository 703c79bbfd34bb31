"""The entry point behind both `manage.py` and the `imposter` console script."""

import os
import sys
from importlib import import_module

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

# An editor may run any of these before `serve` has ever made the database.
NEED_TABLES = {
    "add_editor",
    "check_words",
    "createsuperuser",
    "export_words",
    "import_words",
    "rate_clues",
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        # Left to itself, Django hides a bad setting behind "Unknown command" or a traceback.
        import_module("config.settings")
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if NEED_TABLES.intersection(sys.argv[1:2]) and not {"-h", "--help"}.intersection(sys.argv):
        _set_up_new_database()
    execute_from_command_line()


def _set_up_new_database() -> None:
    django.setup()
    from config.server import startup  # noqa: PLC0415 - it imports models.

    try:
        startup.fill_empty_database()
    except DatabaseError as error:
        sys.exit(startup.cannot_use_database(error))
