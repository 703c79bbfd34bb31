"""`imposter try_alerts`: find out now whether an alert would arrive."""

from typing import Any

from django.core.management import BaseCommand, CommandError

from config.server import alerts


class Command(BaseCommand):
    help = "Send a trial message by each way that is set up for alerts."

    def handle(self, **options: Any) -> None:
        if not alerts.is_set_up():
            raise CommandError("Set IMPOSTER_ALERT_EMAIL or IMPOSTER_ALERT_WEBHOOK first.")
        errors = alerts.send("A trial", "Alerts will arrive here.")
        if failed := [f"The {way} failed: {error}" for way, error in errors.items() if error]:
            raise CommandError("\n".join(failed))
        self.stdout.write(f"Sent by {' and '.join(errors)}.")
