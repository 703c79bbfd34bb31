"""The one way a game tells the editors how a pair fared."""

from typing import Literal

from wordpacks.models import Play


def record_play(
    deal: str,
    pair_id: int,
    *,
    outcome: Literal["civilians", "imposters", "scrapped", "redealt"],
    guesses: int,
    right_guesses: int,
    thumbs_up: int,
    thumbs_down: int,
) -> None:
    """Store a deal's figures in one query, replacing any stored for that deal before."""
    play = Play(
        deal=deal,
        pair_id=pair_id,
        outcome=outcome,
        guesses=guesses,
        right_guesses=right_guesses,
        thumbs_up=thumbs_up,
        thumbs_down=thumbs_down,
    )
    Play.objects.bulk_create(
        [play],
        update_conflicts=True,
        unique_fields=["deal"],
        update_fields=["pair", "outcome", "guesses", "right_guesses", "thumbs_up", "thumbs_down"],
    )
