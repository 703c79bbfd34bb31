"""`imposter restore`: replace the database with a backup."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.server.backups import BackupError, restore


class Command(BaseCommand):
    help = "Replace the database with a file made by `backup`. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--no-input", "--noinput", action="store_true", help="do not ask")

    def handle(self, *, file: Path, no_input: bool, **options: Any) -> None:
        if not (no_input or _confirmed()):
            raise CommandError("Nothing was changed. To go ahead, type yes or pass --no-input.")
        try:
            restore(file)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except (BackupError, DatabaseError) as error:
            raise CommandError(f"Nothing was changed. {error}") from None
        self.stdout.write(f"Restored from {file}")


def _confirmed() -> bool:
    try:
        return input("This replaces every pack, game and account. Type yes to go on: ") == "yes"
    except EOFError:
        return False
