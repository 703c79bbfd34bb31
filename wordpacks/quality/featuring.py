"""Where play disagrees with a pair's featured flag."""

from django.utils.translation import gettext_lazy as _

from wordpacks.quality.statistics import Concern, Figures, Symptom, concerns, needing_attention

# A featured pair is among the first that a group meets, so it is held to more than the rest.
OVERRATED = (
    Symptom(
        lambda figures: figures.dislike_rate,
        0.3,
        _("%(hits)d of %(total)d thumbs were down."),
        _("It may not deserve to be featured."),
    ),
    Symptom(
        lambda figures: figures.redeal_rate,
        0.1,
        _("Players asked for a new deal in %(hits)d of %(total)d deals."),
        _("It may be too little known to be featured."),
    ),
)
UNDERRATED = (
    Symptom(
        lambda figures: figures.like_rate,
        0.7,
        _("%(hits)d of %(total)d thumbs were up."),
        _("It may deserve to be featured."),
    ),
)


def disagreement(figures: Figures, *, featured: bool) -> list[Concern]:
    """Praise counts only for a pair that would not be overrated once it was featured."""
    faults = concerns(figures, OVERRATED)
    if featured:
        return faults
    return [] if faults else concerns(figures, UNDERRATED)


def overrated() -> dict[int, list[Concern]]:
    return needing_attention(OVERRATED, featured=True)


def underrated() -> dict[int, list[Concern]]:
    found = needing_attention((*UNDERRATED, *OVERRATED), featured=False)
    return {pk: its for pk, its in found.items() if all(one.symptom in UNDERRATED for one in its)}
