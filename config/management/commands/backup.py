"""`imposter backup`: copy the database to a file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.server import nightly
from config.server.backups import BackupError, back_up


class Command(BaseCommand):
    help = "Copy the database to a new file. The site can stay up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", help="default: in IMPOSTER_BACKUP_DIR")

    def handle(self, *, file: Path | None, **options: Any) -> None:
        try:
            if file:
                back_up(file)
            elif settings.BACKUP_DIR:
                file = nightly.back_up(settings.BACKUP_DIR)
            else:
                raise BackupError("Name a file, or set IMPOSTER_BACKUP_DIR.")
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except (BackupError, DatabaseError) as error:
            raise CommandError(f"No backup was made. {error}") from None
        self.stdout.write(f"Backed up to {file}")
