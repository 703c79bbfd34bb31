"""The two pages that open over a room: its setup, and its players."""

import time

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.backends.utils import csrf_input

from game.engine.commands import Command, Configure, SitOut
from game.engine.guards import require_member
from game.engine.phases import Live
from game.engine.refusals import Refusal
from game.forms.players import PlayersForm
from game.screens.people import people_of
from game.storage import lists, shelves
from game.views.players import render_players
from game.views.setup import open_list_editor, read_setup, render_setup
from game.web.decorators import page_with_forms
from rooms.engine.commands import SetChat, SetFamilyFilter, SetVenue, UseShelf
from rooms.engine.rules import claims
from rooms.forms import RoomOptionsForm
from rooms.live.commands import carry_out
from rooms.screens.boards import room_board_of
from rooms.screens.names import with_you
from rooms.screens.sentences import sentence
from rooms.views.visits import Visit, in_room, invitation_to


@page_with_forms
@in_room
def edit_options(request: HttpRequest, visit: Visit) -> HttpResponse:
    room = visit.room
    if not visit.actor.is_host:
        return redirect(visit.path)
    if editor := open_list_editor(request, visit.browser):
        return editor
    form = read_setup(
        request,
        visit.browser,
        RoomOptionsForm,
        room.game.options,
        len(room.game.playing),
        venue=room.venue,
        chat=room.has_chat,
        family_filter=room.has_family_filter,
        host_sits_out=require_member(room.game, room.host).sits_out,
    )
    form.sits_out_in_class = shelves.read_if_possible(visit.browser.id).sits_out_in_class
    if form.is_valid():
        refusal = _save_options(visit, form)
        if refusal is None:
            return redirect(visit.path)
        form.add_refusal(refusal, sentence(refusal))
    return render_setup(request, form, template="rooms/setup.html", back=visit.path)


@page_with_forms
@in_room
def edit_players(request: HttpRequest, visit: Visit) -> HttpResponse:
    room, actor, form = with_you(visit.room), visit.actor, PlayersForm(request.POST)
    if actor.player is None:
        return redirect(visit.path)
    if request.method == "POST":
        form.refusal = carry_out(visit.viewer, *form.asked()).refusal
        if form.refusal is None:
            return redirect("rooms:room" if form.is_finished else "rooms:players", visit.code)
    return render_players(
        request,
        "rooms/players.html",
        room.game,
        form,
        editable={one.id for one in room.game.members} if actor.is_host else {actor.player},
        error=sentence(form.refusal) if form.refusal else "",
        hidden_fields=csrf_input(request),
        revision=visit.saved.revision,
        back=visit.path,
        invitation=invitation_to(request, visit),
        is_screen=False,
        room=room_board_of(room, people_of(room.game)),
        you=actor.player,
        is_host=actor.is_host,
        allows_claims=room.allows_claims,
        claims_wait=claims.someone_waits(room, time.time()),
        in_rounds={
            player
            for table in room.tables
            if isinstance(table.game.phase, Live)
            for player in table.game.phase.round.still_in
        },
        has_lists=bool(room.known_lists),
        muted={seat.player for seat in room.seats if seat.is_muted},
        removed=[(removal.player, removal.name) for removal in room.removals if actor.is_host],
    )


def _save_options(visit: Visit, form: RoomOptionsForm) -> Refusal | None:
    options, chosen = form.chosen_options(), form.cleaned_data
    # Losers' pairs go to the first host's "My words" until a later host chooses their own.
    my_words = lists.my_words(visit.browser.id)
    uses_own_words = my_words and str(my_words.pk) in options.lists
    rules: list[Command] = [UseShelf(shelf=visit.browser.id)] if uses_own_words else []
    rules.append(Configure(options=options))
    # Whichever of the two frees a seat goes first.
    rules.insert(0 if chosen["host_sits_out"] else len(rules), SitOut(on=chosen["host_sits_out"]))
    rules += [SetChat(on=chosen["chat"]), SetFamilyFilter(on=chosen["family_filter"])]
    if chosen["venue"]:
        rules.append(SetVenue(venue=chosen["venue"]))
    refusal = carry_out(visit.viewer, *rules).refusal
    if uses_own_words and not refusal:
        dealt_here = shelves.read_if_possible(visit.room.shelf).dealt
        with shelves.changing(visit.browser.id) as contents:
            contents.dealt = tuple(dict.fromkeys((*contents.dealt, *dealt_here)))
    return refusal
