"""The setup page, which one phone and rooms share.

Its buttons that lead to the list editor send the form. The unsaved choices wait on the browser's
shelf until the editor leads back, so none is lost, with or without a script.
"""

from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse

from game.engine import constants
from game.engine.options import Options
from game.forms.options import OptionsForm
from game.storage import shelves
from game.web import limits
from game.web.browser import Browser

Form = TypeVar("Form", bound=OptionsForm)

# The values of the form's `open` buttons.
EDITORS = {"my_words": "play:words", "new_list": "lists:new"}
MAX_UNSAVED_LENGTH = 20_000


def open_list_editor(request: HttpRequest, browser: Browser) -> HttpResponse | None:
    """If an `open` button sent the form: keep its choices, and lead to the editor."""
    editor = EDITORS.get(request.POST.get("open", ""))
    if not editor:
        return None
    if not limits.WORD_LISTS.spend(browser.id, limits.address_of(request)):
        return limits.WORD_LISTS.refuse(request)
    fields = request.POST.copy()
    for name in ("open", "csrfmiddlewaretoken"):
        fields.pop(name, None)
    text = fields.urlencode()
    with shelves.changing(browser.id) as shelf:
        shelf.unsaved_setups = {request.path: text} if len(text) <= MAX_UNSAVED_LENGTH else {}
    return redirect(reverse(editor, query={"next": f"{request.path}?resume=1"}))


def read_setup(
    request: HttpRequest,
    browser: Browser,
    kind: type[Form],
    options: Options,
    head_count: int,
    **initial: Any,
) -> Form:
    """The form as it was sent, or as it was left for the editor, with the saved list ticked."""
    posted = kind(_fields(request, browser), options, head_count, browser.id, **initial)
    form = posted.preview() or posted
    if not form.is_bound:
        return form.with_list(request.GET.get("chosen", ""))
    # The form is sent in earnest, so Back must not bring up what it held before.
    if request.path in shelves.read_if_possible(browser.id).unsaved_setups:
        with shelves.changing(browser.id) as shelf:
            shelf.unsaved_setups = {}
    return form


def render_setup(
    request: HttpRequest,
    form: OptionsForm,
    *,
    template: str = "play/setup.html",
    back: str = "",
    action: str = "",
) -> HttpResponse:
    """`back` is given for a game that exists already, and `action` if the form goes elsewhere."""
    context = {"form": form, "back": back, "action": action, "rules": constants}
    return render(request, template, context, status=422 if form.errors else 200)


def _fields(request: HttpRequest, browser: Browser) -> QueryDict | None:
    """What the form sent, or what it held when it was left, as a preview that saves nothing."""
    if request.method == "POST":
        return request.POST
    unsaved = shelves.read_if_possible(browser.id).unsaved_setups if "resume" in request.GET else {}
    if request.path not in unsaved:
        return None
    fields = QueryDict(unsaved[request.path], mutable=True)
    fields["preview"] = "1"
    return fields
