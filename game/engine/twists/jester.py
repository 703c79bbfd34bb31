"""One civilian wins alone if the round's first vote, or its runoff, puts them out."""

from game.engine.places import Place
from game.engine.rounds import Role, Round
from game.engine.twists.twist import Twist, Upset


def _upset(played: Round, is_over: bool) -> Upset | None:
    for vote in played.votes:
        if vote.clue_round == 1 and vote.out and played.deal.roles.get(vote.out) == JESTER.role:
            return Upset(JESTER.key, winner=vote.out)
    return None


JESTER: Twist = Twist(
    key="jester",
    plays={Place.ONE_PHONE, Place.ROOM, Place.WITH_COMPUTERS},
    needs_words=False,
    fewest_players=5,
    role=Role("jester", is_imposter=False),
    upset=_upset,
    points=3,
)
