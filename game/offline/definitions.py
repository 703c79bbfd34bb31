"""All that the game without signal knows of the server's game, but for its words."""

import re
from dataclasses import asdict
from functools import cache

from django.utils.translation import gettext

from game.engine import constants
from game.engine.clues import styles_on_offer
from game.engine.options import KIDS_PACK
from game.engine.places import Place
from game.forms.options import PhoneOptionsForm, default_options
from game.offline.templates import parsed_templates
from game.screens import cautions, records, sentences
from game.storage.numbered_names import numbers_by_name
from wordpacks.text import IMPOSTERS_PICTURE, fold_name
from wordpacks.text.names import as_latin

# The options that it plays, by their names in `Options` and in the setup form.
OPTIONS = (
    "region", "packs", "lists", "difficulties", "mode", "clues", "twists", "hint", "imposters",
    "one_word_clues", "silent_first_clue", "discussion_minutes", "keep_playing", "last_chance",
    "match_length",
)  # fmt: skip
# The values of other options that it does not play.
NEED_SIGNAL = {
    "group_vote": False,
    "runoff": True,
    "strict": True,
    "loser_adds_pair": True,
}


def definitions() -> dict[str, object]:
    """In the active language. Every browser gets the same, so its region is in the index."""
    defaults = asdict(default_options()) | {"region": ""}
    rules = {name: value for name, value in vars(constants).items() if name.isupper()}
    rules |= {"KIDS_PACK": KIDS_PACK, "IMPOSTERS_PICTURE": IMPOSTERS_PICTURE}
    twists = _declared(records.KINDS["twists"])
    return {
        "templates": parsed_templates(),
        "rules": {**rules, "LATIN_TWINS": latin_twins(), "TWISTS": twists["records"]},
        "numberedPattern": numbered_pattern(),
        "defaults": {name: defaults[name] for name in ("language", *OPTIONS)},
        "records": {name: _declared(kind) for name, kind in records.KINDS.items()},
        "needSignal": needing_signal(),
        "cautions": _cautions(),
        "sentences": {
            **{str(reason): str(text) for reason, text in sentences.SENTENCES.items()},
            "numbered_name": gettext("Player %(number)s"),
            "words_are_gone": gettext(
                "Some words chosen for this game are no longer on this phone. "
                "Choose other words for the next round."
            ),
            "switched_off": gettext("These need signal, and are off: %(options)s."),
            "other_words": gettext("Some of your words need signal, so others are dealt."),
        },
    }


def needing_signal() -> list[tuple[str, object, str]]:
    """Each choice of one phone that it does not play: its option, its value and its label."""
    styles = [records.clue_styles()[style.key] for style in styles_on_offer({Place.ONE_PHONE})]
    worded = {
        "mode": records.modes().values(),
        "clues": styles,
        "twists": records.twists().values(),
    }
    found: list[tuple[str, object, str]] = [
        (option, one.key, one.name)
        for option, kind in worded.items()
        for one in kind
        if Place.ONE_PHONE in one.plays and Place.WITHOUT_SIGNAL not in one.plays
    ]
    for option, value in NEED_SIGNAL.items():
        field = PhoneOptionsForm.base_fields[option]
        labels = {str(choice): label for choice, label in getattr(field, "choices", ())}
        found.append((option, value, str(labels.get(str(value), field.label))))
    return found


def _declared(kind: records.Kind) -> dict[str, object]:
    """What jinja.js needs to word the records that it plays, as `records.read_templates` does."""
    plain = {
        key: {
            name: value
            for name, value in records.declared(record).items()
            if isinstance(value, str | int | tuple)
        }
        for key, record in kind.playing(Place.WITHOUT_SIGNAL).items()
    }
    return {"folder": kind.folder, "variable": kind.variable, "records": plain}


def _cautions() -> dict[str, tuple[str, str]]:
    """Each with the option that it is about."""
    found = {str(name): (at, str(text)) for name, (at, text) in cautions.SENTENCES.items()}
    for twist in records.KINDS["twists"].playing(Place.WITHOUT_SIGNAL):
        for obstacle in records.twists()[twist].cautions:
            notice = cautions.twist_notice(twist, obstacle)
            found[notice.caution] = (notice.option, notice.text)
    return found


def numbered_pattern() -> str:
    """Matches "Player 4" in any language."""
    firsts = (re.escape(name) for name, number in numbers_by_name().items() if number == 1)
    return "^({})$".format("|".join(firsts).replace("1", r"[1-9]\d?"))


@cache
def latin_twins() -> dict[str, str]:
    """Each letter that passes for Latin ones, as a Cyrillic a does, and the ones it passes for."""
    # As in `wordpacks.text.names`, only a process that needs the table pays for it.
    from confusable_homoglyphs.confusables import confusables_data  # noqa: PLC0415

    letters = sorted(letter for letter in confusables_data if len(letter) == 1)
    return {one: twin for one in letters if fold_name(twin := as_latin(one)) != fold_name(one)}
