"""`imposter add_editor`: give someone the right to edit words."""

import secrets
from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from wordpacks.editors import editors_group


class Command(BaseCommand):
    help = "Let someone edit words in the admin. A new account gets a random password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    @transaction.atomic
    def handle(self, *args: Any, username: str, **options: Any) -> None:
        username = User.normalize_username(username)
        try:
            User(username=username).clean_fields(exclude=["password"])
        except ValidationError as error:
            raise CommandError(f"Bad username: {' '.join(error.messages)}") from error

        user, is_new = User.objects.get_or_create(username=username)
        if not user.is_active:
            raise CommandError(f"{username}'s account is switched off. Activate it in the admin.")
        password = secrets.token_urlsafe(15)
        if is_new:
            user.set_password(password)
        user.is_staff = True
        user.save()
        user.groups.add(editors_group())

        self.stdout.write(f"{username} can now edit words at /admin/.")
        if is_new:
            self.stdout.write(f"Password (shown only once): {password}")
