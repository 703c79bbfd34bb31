"""What a player is told when a command is refused: the cause, and what to do next."""

from collections.abc import Mapping
from enum import StrEnum

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.engine.refusals import Reason, Refusal
from game.storage.numbered_names import translated
from wordpacks.text.names import isolate

Sentences = Mapping[StrEnum, StrOrPromise]

SENTENCES: Sentences = {
    Reason.MALFORMED: _("That wasn’t understood. Check your choice and try again."),
    Reason.STALE: _("The game had already moved on. This is where it is now."),
    Reason.WRONG_PHASE: _("That can’t be done at this point in the round."),
    Reason.ROUND_IN_PROGRESS: _("Finish this round first."),
    Reason.OPTION_OFF: _("That isn’t part of this game’s options."),
    Reason.HOST_ONLY: _("Only the host can do that. Ask them."),
    Reason.NOT_YOURS: _("That’s for another player to do. Wait for your turn."),
    Reason.NOT_IN_ROUND: _("Only players who are in this round can do that."),
    Reason.NO_SUCH_PLAYER: _("That player is no longer in the game."),
    Reason.TOO_SOON: _("Give them a moment longer. Try again in %(seconds)s s."),
    Reason.NAME_EMPTY: _("Type a name with at least one letter, digit or emoji."),
    Reason.NAME_TOO_LONG: _("That name is too long. Use %(limit)s characters or fewer."),
    Reason.NAME_TAKEN: _("Somebody is already called %(name)s. Pick another name."),
    Reason.FACE_TAKEN: _("Somebody else has that face. Pick another."),
    Reason.TOO_FEW_PLAYERS: _("A round needs at least %(limit)s players."),
    Reason.TOO_MANY_PLAYERS: _("There is only room for %(limit)s players."),
    Reason.TOO_MANY_IMPOSTERS: _(
        "With %(players)s players, the number of imposters must be from 1 to %(most)s."
    ),
    Reason.TOO_MANY_COMPUTERS: _("A room can have up to %(limit)s computer players."),
    Reason.COMPUTERS_NEED_TYPING: _(
        "Computer players can only read clues. Keep clues typed, or remove them first."
    ),
    Reason.COMPUTERS_NEED_WORDS: _(
        "Computers can’t play that game. Pick another, or play without them."
    ),
    Reason.NO_COMPUTERS_IN_LANGUAGE: _("Computer players don’t know this language yet."),
    Reason.NO_CLUE_LISTS: _(
        "Computers know none of the chosen words. Pick the Random mix, or play without them."
    ),
    Reason.OTHER_SITS_OUT: _(
        "%(name)s is not playing, and only one person can sit out. Ask them to play or leave."
    ),
    Reason.NO_WORDS: _("That choice has no words to deal. Pick other packs or difficulties."),
    Reason.NO_QUESTIONS: _("That choice has no questions to deal. Pick other packs, or words."),
    Reason.NOTHING_DRAWABLE: _(
        "None of those words is marked as easy to draw. Pick other words, or other clues."
    ),
    Reason.LIST_DAMAGED: _(
        "A list chosen for this game is damaged. Choose other words for the next round."
    ),
    Reason.LIST_DELETED: _(
        "A list chosen for this game has been deleted. Choose other words for the next round."
    ),
    Reason.LIST_TAKEN_DOWN: _(
        "A list chosen for this game has been taken down. Choose other words for the next round."
    ),
    Reason.ONLY_SINGLE_WORDS: _(
        "Those are single words, and Undercover needs pairs. Switch to Classic, or add pairs."
    ),
    Reason.NO_MORE_NEW_DEALS: _("That’s %(limit)s new deals in a row already. Play this word."),
    Reason.TEXT_EMPTY: _("Type something first."),
    Reason.TEXT_TOO_LONG: _("That’s too long. Use %(limit)s characters or fewer."),
    Reason.CLUE_TOO_MANY_WORDS: _("That clue has too many words. The limit is %(limit)s."),
    Reason.CLUE_REPEATED: _("That clue has been given already. Think of another."),
    Reason.STROKE_TOO_LONG: _("That stroke has more than %(limit)s points. Draw it again."),
    Reason.PICTURE_FULL: _("The picture is full. Type a clue instead."),
    Reason.SAYS_OWN_WORD: _("That gives your word away, so nobody saw it. Put it another way."),
    Reason.TIMER_AT_LIMIT: _("The timer can’t go past %(minutes)s minutes."),
    Reason.NOT_A_CANDIDATE: _("That player can’t be chosen. Pick somebody else."),
    Reason.VOTE_FOR_SELF: _("You can’t vote for yourself. Pick somebody else."),
    Reason.SAME_WORD_TWICE: _("A pair needs two different words."),
    Reason.PHONE_IN_USE: _("Somebody has the phone. Pass it on first."),
    Reason.PIN_NEEDED: _("Type a PIN of %(digits)s digits."),
    Reason.PINS_DIFFER: _("Those two PINs differ. Type the same one twice."),
    Reason.PIN_WRONG: _("Wrong PIN. Tries left: %(tries)s."),
    Reason.PIN_LOCKED: _("Too many wrong PINs. This card unlocks in %(seconds)s s."),
}


def sentence(refusal: Refusal, sentences: Sentences = SENTENCES) -> str:
    details = {name: isolate(translated(str(value))) for name, value in refusal.details.items()}
    return str(sentences[refusal.reason]) % details
