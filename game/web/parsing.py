"""From a form's fields to a command. A POST and a socket frame both come through here."""

import re
from collections.abc import Iterable, Mapping

from game.engine.commands import BeginRun, Command, Configure, RenameMany
from game.engine.dispatch import RULES
from game.engine.refusals import Reason, Refusal
from game.storage import codec

COMMAND_ID = re.compile(r"[\w-]{0,40}", re.ASCII)

Vocabulary = Mapping[str, type[Command]]


def vocabulary(commands: Iterable[type[Command]]) -> Vocabulary:
    """Commands by their names in forms: `CastBallot` is "cast_ballot"."""
    return {re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower(): kind for kind in commands}


# These come through pages of their own, which check each value.
GAME_COMMANDS = vocabulary(kind for kind in RULES if kind not in {BeginRun, Configure, RenameMany})


def parse(fields: Mapping[str, object], known: Vocabulary = GAME_COMMANDS) -> Command:
    name = fields.get("command")
    kind = known.get(name) if isinstance(name, str) else None
    command = codec.from_fields(kind, fields) if kind else None
    if command is None or not COMMAND_ID.fullmatch(command.id):
        raise Refusal(Reason.MALFORMED)
    return command
