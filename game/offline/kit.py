"""All that the game without signal knows of the server's game, but for its words."""

from dataclasses import asdict

from django.utils.translation import gettext

from game.engine import constants
from game.engine.options import Mode
from game.forms.options import PhoneOptionsForm, default_options
from game.offline.names import latin_twins, numbered_pattern
from game.offline.templates import parsed_templates
from game.screens import cautions, sentences

# The options that it plays, by their names in `Options` and in the setup form.
OPTIONS = (
    "packs", "lists", "difficulties", "mode", "hint", "imposters", "mr_white",
    "one_word_clues", "silent_first_clue", "discussion_minutes", "keep_playing", "last_chance",
    "match_length",
)  # fmt: skip
# The values that it does not play.
NEED_SIGNAL: dict[str, object] = {
    "mode": Mode.ODD_QUESTION.value,
    "jester": True,
    "nobody_is_safe": True,
    "challenges": True,
    "group_vote": False,
    "runoff": True,
    "strict": True,
    "loser_adds_pair": True,
}


def kit() -> dict[str, object]:
    """In the active language."""
    defaults = asdict(default_options())
    rules = {name: value for name, value in vars(constants).items() if name.isupper()}
    return {
        "templates": parsed_templates(),
        "rules": {**rules, "LATIN_TWINS": latin_twins()},
        "numberedPattern": numbered_pattern(),
        "defaults": {name: defaults[name] for name in ("language", *OPTIONS)},
        "needSignal": [[name, value, label_of(name)] for name, value in NEED_SIGNAL.items()],
        "cautions": {name: [at, str(text)] for name, (at, text) in cautions.SENTENCES.items()},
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


def label_of(option: str) -> str:
    """What the setup form calls the value of this option that needs signal."""
    field = PhoneOptionsForm.base_fields[option]
    choices = {str(value): label for value, label in getattr(field, "choices", ())}
    return str(choices.get(str(NEED_SIGNAL[option]), field.label))
