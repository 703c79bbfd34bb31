"""Creating a room, with last time's settings and whatever a link asks for."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language

from game.engine.clues import CLUE_STYLES
from game.engine.commands import SeatComputers, SitOut
from game.engine.constants import FILLED_TABLE
from game.engine.options import Options, Preset
from game.engine.refusals import Refusal
from game.engine.state import Game
from game.forms.first_options import first_options, quick_options, with_linked_list
from game.forms.options import default_options
from game.storage import lists, shelves
from game.storage.deck import StoredDeck, chosen_packs, computers_know
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from rooms.engine.commands import SetChat, SetFamilyFilter, SetVenue
from rooms.engine.venues import Settings, Venue
from rooms.live.limits import NEW_ROOMS
from rooms.screens.sentences import sentence
from rooms.storage import presence, store
from rooms.storage.viewers import Viewer


@page_with_forms
@for_browser
def create(request: HttpRequest, browser: Browser) -> HttpResponse:
    shelf = shelves.read_if_possible(browser.id)
    wanted = first_options(request.GET, shelf.room_options, shelf.room_read_in)
    # The link for a couple. Last time's words or mode may be none that computers can play.
    computers = FILLED_TABLE - 2 if "computers" in request.GET else 0
    if computers:
        wanted = quick_options(request.GET, shelf.room_options)
        computers = computers if computers_know(wanted.language) else 0
    wanted = with_linked_list(wanted, request.GET, browser.id)
    # Computers cannot play a list, and the page says so.
    computers = 0 if wanted.lists_in_play else computers
    missing = _missing_packs(wanted)
    options = _dealable(browser, wanted, missing)
    answer = request.POST.get("venue") or request.GET.get("venue", "")
    venue, settings = _venue_and_settings(answer, shelf, options)
    is_adjusted = settings != venue.settings
    if "large_room" in request.GET:
        settings = settings._replace(large_room=True)
    linked_clues = wanted.clues if request.GET.get("clues") == wanted.clues else ""
    # Spoken clues leave a call with nothing to look at, so the page offers it another style.
    on_call = request.POST.get("clues_on_call", "") if venue is Venue.CALL else ""
    if (clues := linked_clues or on_call) in CLUE_STYLES:
        settings = settings._replace(clues=clues)
    # The page sends a blank before its switch, which tells "off" from no answer.
    sits_out = bool(request.POST.get("host_sits_out", shelf.sits_out_in_class))
    error, is_sent = "", request.method == "POST"
    # The page sends `told` if it has said that the room will not get the words that were chosen.
    if is_sent and (options == wanted or "told" in request.POST):
        if not NEW_ROOMS.spend(browser.id, limits.address_of(request)):
            return NEW_ROOMS.refuse(request)
        is_linked_to_kids = "pack" in request.GET and wanted.preset is Preset.KIDS
        commands = (
            SetVenue(venue=venue),
            SetChat(on=settings.chat),
            SetFamilyFilter(on=settings.family_filter or is_linked_to_kids),
            SitOut(on=sits_out and venue is Venue.CLASS),
            SeatComputers(count=computers),
        )
        suited = replace(options, clues=settings.clues, large_room=settings.large_room)
        try:
            code = store.create(browser, request.POST.get("name", ""), suited, *commands)
        except Refusal as refusal:
            error = sentence(refusal)
        else:
            if venue is Venue.CLASS and sits_out != shelf.sits_out_in_class:
                with shelves.changing(browser.id) as contents:
                    contents.sits_out_in_class = sits_out
            presence.note_visit(Viewer.of(browser, code, get_language()))
            return redirect("rooms:room", code)
    context = {"error": error, "wanted": wanted, "options": options, "missing": missing}
    context |= {
        "venue": venue,
        "is_adjusted": is_adjusted and not clues,
        "computers": computers,
    }
    context |= {"linked_clues": linked_clues, "sits_out": sits_out}
    linked_packs = chosen_packs(options).values() if "pack" in request.GET else ()
    context["topic"] = ", ".join(pack.name for pack in linked_packs)
    return render(request, "rooms/create.html", context, status=422 if is_sent else 200)


def _venue_and_settings(
    answer: str, shelf: shelves.Contents, options: Options
) -> tuple[Venue, Settings]:
    """Last time's answer, or none, keeps whatever the host made of its settings."""
    last = Venue(shelf.room_venue) if shelf.room_venue in tuple(Venue) else Venue.TOGETHER
    if answer in tuple(Venue) and answer != last:
        settings = Venue(answer).settings
        is_for_kids = options.preset is Preset.KIDS
        return Venue(answer), settings._replace(family_filter=settings.family_filter or is_for_kids)
    return last, Settings(
        options.clues, shelf.room_has_chat, shelf.room_has_family_filter, options.large_room
    )


def _missing_packs(options: Options) -> list[str]:
    found = chosen_packs(options)
    return [slug for slug in options.packs_in_play if slug not in found]


def _dealable(browser: Browser, wanted: Options, missing: list[str]) -> Options:
    """The wanted options with as much of their words as can still be dealt."""
    held = set(map(str, lists.playable_by(browser.id).values_list("pk", flat=True)))
    kept = replace(
        wanted,
        packs=tuple(slug for slug in wanted.packs if slug not in missing),
        question_packs=tuple(slug for slug in wanted.question_packs if slug not in missing),
        lists=tuple(list_id for list_id in wanted.lists if list_id in held),
    )
    mix = replace(wanted.with_packs().dealing("words"), question_packs=())
    for options in (kept, mix):
        try:
            StoredDeck(browser.id).check(Game(on_one_phone=False, options=options))
        except Refusal:
            continue
        return options
    usual = default_options()
    return replace(mix, language=usual.language, region=usual.region)
