"""The options that a new game or room begins with: last time's, and what a link asks for."""

from dataclasses import replace
from uuid import UUID

from django.conf import settings
from django.http import QueryDict

from game.engine.cautions import idle_twists
from game.engine.clues import CLUE_STYLES, suggests_hint, with_suggested_hint
from game.engine.constants import MAX_PLAYERS_IN_ROOM
from game.engine.modes import MODES
from game.engine.options import KIDS_PACK, Options
from game.engine.state import Game
from game.forms.options import default_options
from game.storage import lists
from wordpacks.library.addresses import languages_at, packs_at
from wordpacks.library.regions import visitors_region
from wordpacks.models import Pack
from wordpacks.text import tidy


def first_options(link: QueryDict, last: Options | None = None, read_in: str = "") -> Options:
    """`read_in` is the language that the visitor was reading when they chose `last`.

    The words follow a visitor who has switched since. A link can name a `pack`, of words
    or of questions, its `language` and `region`, the `mode`, and the style of the `clues`.
    """
    defaults = default_options()
    options, language = last or defaults, link.get("language", "")
    if read_in not in {"", defaults.language}:
        options = replace(options, language=defaults.language)
    if (mode := link.get("mode", "")) in MODES:
        options = replace(options, mode=mode)
    if (clues := link.get("clues", "")) in CLUE_STYLES:
        was_suggested = suggests_hint(options.mode, options.clues)
        options = with_suggested_hint(replace(options, clues=clues), was_suggested=was_suggested)
    if slug := tidy(link.get("pack", ""))[:60]:
        options = _with_linked_pack(options, slug, language, defaults.language)
    language = language if language in dict(settings.LANGUAGES) else options.language
    region = visitors_region(language, link.get("region") or options.region)
    return replace(options, language=language, region=region)


def quick_options(link: QueryDict, last: Options | None) -> Options:
    """For a game that skips setup. Of last time's options only the region holds: it is no rule."""
    return first_options(link, last and replace(default_options(), region=last.region))


def with_linked_list(options: Options, link: QueryDict, browser: str) -> Options:
    """Deal only the `list` that a link names, in a mode that can deal it."""
    try:
        list_id = UUID(link.get("list", ""))
    except ValueError:
        return options
    options = replace(options.dealing("words").with_packs(), lists=(str(list_id),))
    word_list = lists.playable_by(browser).filter(pk=list_id).first()
    if word_list and not word_list.pair_count:
        has_hints = any(entry.hint for entry in lists.entries_of(word_list))
        options = replace(options.dealing("words", has_pairs=False), hint=has_hints)
        # A twist that this mode has no use for would only be cautioned about.
        idle = idle_twists(Game(on_one_phone=False, options=options), MAX_PLAYERS_IN_ROOM)
        options = replace(options, twists=tuple(key for key in options.twists if key not in idle))
    return options


def _with_linked_pack(options: Options, slug: str, asked: str, read: str) -> Options:
    """Deal only this pack, in a mode that can, and in the best language that has it."""
    languages = languages_at(slug)
    language = next((code for code in (asked, read, *languages) if code in languages), read)
    options = replace(options, language=language)
    found = packs_at(Pack.objects.published(), language, [slug, KIDS_PACK])
    pack = found.get(slug)
    if pack and pack.holds_questions:
        return replace(options.dealing(pack.kind), question_packs=(slug,))
    is_kids = pack and pack == found.get(KIDS_PACK)
    return options.dealing("words").with_packs(KIDS_PACK if is_kids else slug)
