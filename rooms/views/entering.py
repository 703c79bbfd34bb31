"""Finding a room, and getting a seat in it. Only a POST takes a seat."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.engine.commands import Command
from game.engine.refusals import Reason, Refusal
from game.screens.boards import rules_of
from game.screens.people import people_of
from game.storage import codec
from game.web.decorators import page_with_forms
from rooms.engine.commands import CancelClaim, ClaimSeat, Join
from rooms.engine.refusals import RoomReason
from rooms.engine.rules.seating import why_barred
from rooms.live.commands import bring_up_to_date
from rooms.screens.sentences import sentence
from rooms.storage import codes, presence
from rooms.views.playing import render_room
from rooms.views.visits import Visit, in_room, render_missing, render_qr_code
from wordpacks.text import fold_name, tidy

# In a claimant's address, so that the join page can say why they are back on it.
CLAIMING = "claiming"


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    code = codes.find_code(request.GET.get("code", ""))
    return redirect("rooms:room", code) if codes.is_code(code) else render_missing(request, code)


@page_with_forms
@in_room
def room(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "POST":
        error = _ask_for_seat(
            visit, Join(name=request.POST.get("name", ""), digest=visit.viewer.digest)
        )
        return _render_join(request, visit, error=error) if error else redirect(visit.path)
    was_claiming = CLAIMING in request.GET
    if visit.room.admits(visit.viewer.digest):
        # A waiting page reloads when its request is answered, and its address then tells why.
        is_claiming = not visit.room.seat_of(visit.viewer.digest)
        if is_claiming != was_claiming:
            return redirect(f"{visit.path}?{CLAIMING}" if is_claiming else visit.path)
        return render_room(request, visit)
    turned_down = (
        _("You weren’t given that seat back. Talk to the host, or ask again.")
        if visit.room.allows_claims
        else sentence(Refusal(RoomReason.CLAIMS_STOPPED))
    )
    return _render_join(request, visit, claim_error=turned_down if was_claiming else "")


@require_POST
@in_room
def claim(request: HttpRequest, visit: Visit) -> HttpResponse:
    if "cancel" in request.POST:
        visit.act(CancelClaim(digest=visit.viewer.digest))
        return redirect(visit.path)
    fields = {"player": request.POST.get("player"), "digest": visit.viewer.digest}
    command = codec.from_fields(ClaimSeat, fields)
    # If everyone else has gone too, no tick has marked the seat away.
    bring_up_to_date(visit.saved)
    error = _ask_for_seat(visit, command) if command else sentence(Refusal(Reason.MALFORMED))
    if error:
        return _render_join(request, visit, claim_error=error)
    return redirect(f"{visit.path}?{CLAIMING}")


@require_safe
@in_room
def qr_code(request: HttpRequest, visit: Visit) -> HttpResponse:
    return render_qr_code(visit.link(request))


def _ask_for_seat(visit: Visit, command: Command) -> str:
    # First, so that no tick finds the new seat without a lease and marks it away.
    if not why_barred(visit.room, visit.viewer.digest):
        presence.note_visit(visit.viewer)
    return visit.act(command)


def _render_join(
    request: HttpRequest, visit: Visit, *, error: str = "", claim_error: str = ""
) -> HttpResponse:
    digest, state = visit.viewer.digest, visit.room
    barred = why_barred(state, digest)
    people = people_of(state.game)
    seated = [people[seat.player] for seat in state.seats]
    kept = state.kept_score_of(digest)
    typed = fold_name(tidy(request.POST.get("name", "")))
    context = {
        "code": visit.code,
        "is_streamed": state.is_streamed,
        "game_rules": rules_of(state.game),
        "barred": sentence(barred) if barred else "",
        "seated": [] if state.has_removed(digest) else seated,
        "typed_seated_name": any(fold_name(person.name) == typed for person in seated),
        "former_name": kept.name if kept else "",
        "is_live": any(game.is_live for game in state.games),
        "error": error,
        "claim_error": claim_error,
    }
    return render(
        request, "rooms/join.html", context, status=422 if request.method == "POST" else 200
    )
