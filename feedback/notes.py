"""Taking in players' notes, within the inbox's limits, acting on reports, and deleting old ones."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from feedback.models import Decision, Kind, Note
from wordpacks.models import WordList
from wordpacks.text import pair_key

KEPT = timedelta(days=180)
MAX_WAITING_OF_A_KIND = 10_000
# More would tell an editor nothing new.
MAX_WAITING_ON_A_SUBJECT = 100


class InboxFull(Exception):
    """`MAX_WAITING_OF_A_KIND` notes are waiting already."""


@transaction.atomic
def receive(note: Note) -> None:
    """Store a note in the place of any with the same key. May raise `InboxFull`."""
    note.subject = _subject_of(note)
    withdraw(note.key)
    waiting = Note.objects.waiting().filter(kind=note.kind)
    if waiting.filter(subject=note.subject).count() >= MAX_WAITING_ON_A_SUBJECT:
        return
    if waiting.count() >= MAX_WAITING_OF_A_KIND:
        raise InboxFull
    # The two requests of a double tap can get here together.
    Note.objects.bulk_create([note], ignore_conflicts=True)


def withdraw(key: str) -> None:
    Note.objects.filter(key=key).delete()


def take_down(word_list: WordList, user_id: int | None) -> None:
    """This answers all the list's reports, those that nobody has read too."""
    word_list.take_down()
    Note.objects.waiting().filter(word_list=word_list).decide(Decision.TAKEN_DOWN, user_id)


def delete_expired() -> None:
    Note.objects.filter(sent_at__lt=timezone.now() - KEPT).delete()


def _subject_of(note: Note) -> str:
    match note.kind:
        case Kind.REPORT:
            return f"list-{note.word_list_id}"
        case Kind.THUMBS_DOWN:
            return f"pair-{note.pair_id}"
        case _:
            return f"offer-{note.language}-{pair_key(note.word_a, note.word_b)}"
