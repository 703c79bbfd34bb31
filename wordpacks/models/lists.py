"""Players' own lists, and the browsers that hold them."""

import logging
import secrets
import uuid
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

ENTRY_FIELDS = (
    "word_a",
    "word_b",
    "hint",
    "aliases_a",
    "aliases_b",
    "emoji_a",
    "emoji_b",
    "meaning_a",
    "meaning_b",
)
_TYPES = {field: list if field.startswith("aliases") else str for field in ENTRY_FIELDS}

logger = logging.getLogger(__name__)


def new_link_key() -> str:
    """128 random bits, with no character that a chat app would cut off the end of a link."""
    return secrets.token_hex(16)


class WordListQuerySet(models.QuerySet["WordList"]):
    def playable(self) -> Self:
        return self.filter(is_taken_down=False)


class WordList(models.Model):
    """A player's own list. Its id opens nothing: that takes one of its keys, or a `ListGrant`."""

    MAX_NAME_LENGTH = 60
    # What the list that takes a browser's loose words is called, until its owner renames it.
    MY_WORDS = gettext_noop("My words")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # An object for each entry, with a pair's words, hint, aliases, pictures and meanings.
    entries = models.JSONField(default=list)
    # Whether two columns are words with meanings, or pairs. None until its editor has been asked.
    holds_meanings = models.BooleanField(null=True)
    share_key = models.CharField(max_length=32, unique=True, default=new_link_key)
    edit_key = models.CharField(max_length=32, unique=True, default=new_link_key)
    # The browser whose "My words" this is. Empty for every other list.
    custom_words_of = models.CharField(max_length=32, blank=True, db_index=True)
    # When it was last played or saved.
    used_at = models.DateTimeField(default=timezone.now, db_index=True)
    is_taken_down = models.BooleanField(default=False)

    # Its stored entries cannot be read. It then shows none, and they are never overwritten.
    is_damaged = False

    objects = WordListQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(
                fields=("custom_words_of",),
                condition=~Q(custom_words_of=""),
                name="one_list_of_custom_words",
            ),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        """The share link."""
        return reverse("lists:shared", query={"key": self.share_key})

    @classmethod
    def from_db(cls, *args: Any, **kwargs: Any) -> Self:
        word_list = super().from_db(*args, **kwargs)
        if "entries" in vars(word_list) and not _are_entries(word_list.entries):
            logger.error("The list %s is damaged", word_list.pk)
            word_list.entries, word_list.is_damaged = [], True
        return word_list

    @property
    def is_usable(self) -> bool:
        return not (self.is_taken_down or self.is_damaged)

    @property
    def title(self) -> str:
        is_unnamed = self.custom_words_of and self.name == self.MY_WORDS
        return gettext(self.MY_WORDS) if is_unnamed else self.name

    @property
    def pair_count(self) -> int:
        return sum("word_b" in entry for entry in self.entries)

    def take_down(self) -> None:
        """Stop it being shown or dealt. Its links, and the games that use it, then say so."""
        self.is_taken_down = True
        self.save(update_fields=("is_taken_down",))


def _are_entries(stored: object) -> bool:
    if not isinstance(stored, list):
        return False
    for entry in stored:
        if not isinstance(entry, dict) or not entry.get("word_a"):
            return False
        for field, value in entry.items():
            kind = type(value)
            if kind is not _TYPES.get(field) or (kind is list and {*map(type, value)} - {str}):
                return False
    return True


class ListGrant(models.Model):
    """A browser's right to play or edit a list, which it made or used a link of."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="grants")
    browser = models.CharField(max_length=32)
    can_edit = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("browser", "word_list"), name="list_is_held_once"),
        )

    def __str__(self) -> str:
        return self.browser
