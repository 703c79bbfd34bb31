"""A browser's lists, and one list's own page, with its links and downloads."""

from collections.abc import Callable
from dataclasses import replace
from uuid import UUID

import segno
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.lists.views.access import for_editor, private_path
from game.storage import lists
from game.web import limits
from game.web.browser import Browser
from game.web.decorators import for_browser
from game.web.links import full_link
from wordpacks.files.exporting import FORMATS, rows_with, write_table, write_workbook
from wordpacks.models import WordList
from wordpacks.models.lists import ENTRY_FIELDS
from wordpacks.quality.entries import MEANING_FIELDS, Entry


def _rows(entries: list[Entry]) -> list[list[str]]:
    """Few lists hold meanings, so only those get columns for them."""
    unused = () if any(any(entry.meanings) for entry in entries) else MEANING_FIELDS
    return rows_with([field for field in ENTRY_FIELDS if field not in unused], entries)


WRITERS: dict[str, Callable[[list[Entry]], bytes]] = {
    "xlsx": lambda entries: write_workbook(_rows(entries)),
    "csv": lambda entries: write_table(_rows(entries)),
    "txt": FORMATS["txt"].write,
}


@require_safe
@for_browser
def index(request: HttpRequest, browser: Browser) -> HttpResponse:
    own = list(lists.editable_by(browser.id))
    shared = lists.playable_by(browser.id).exclude(pk__in=[word_list.pk for word_list in own])
    context = {
        "own": own,
        "shared": shared,
        "notices": messages.get_messages(request),
    }
    return render(request, "lists/index.html", context)


@require_safe
@for_editor
def show(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    share_link = full_link(request, word_list.get_absolute_url())
    context = {
        "word_list": word_list,
        "entries": lists.entries_of(word_list),
        "share_link": share_link,
        "qr_code": segno.make_qr(share_link).svg_inline(light="#fff", omitsize=True),
        "private_link": full_link(request, private_path(word_list)),
        "is_anothers_my_words": word_list.custom_words_of not in {"", browser.id},
        "notices": messages.get_messages(request),
    }
    return render(request, "lists/list.html", context)


@require_POST
@for_editor
def renew_share_link(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    if not limits.WORD_LISTS.spend(browser.id, limits.address_of(request)):
        return limits.WORD_LISTS.refuse(request)
    lists.renew_share_link(word_list)
    messages.info(request, _("The list has a new share link. The old one no longer works."))
    return redirect("lists:list", word_list.pk)


@require_POST
@for_editor
def renew_private_link(request: HttpRequest, browser: Browser, word_list: WordList) -> HttpResponse:
    if not limits.WORD_LISTS.spend(browser.id, limits.address_of(request)):
        return limits.WORD_LISTS.refuse(request)
    lists.renew_private_link(browser.id, word_list)
    messages.info(request, _("The list has a new private link. The old one no longer works."))
    return redirect("lists:list", word_list.pk)


@require_POST
@for_browser
def delete(request: HttpRequest, browser: Browser, list_id: UUID) -> HttpResponse:
    """A list that was taken down can be deleted too, and a second tap is harmless."""
    if word_list := lists.editable_by(browser.id).filter(pk=list_id).first():
        lists.delete(word_list)
        messages.info(request, _("“%(name)s” is deleted.") % {"name": word_list.title})
    return redirect("lists:index")


@require_safe
@for_editor
def download(
    request: HttpRequest, browser: Browser, word_list: WordList, extension: str
) -> HttpResponse:
    if extension not in WRITERS:
        raise Http404
    if not limits.LIST_DOWNLOADS.spend(browser.id, limits.address_of(request)):
        return limits.LIST_DOWNLOADS.refuse(request)
    entries = [replace(entry, pack=word_list.title) for entry in lists.entries_of(word_list)]
    name = f"{slugify(word_list.title, allow_unicode=True) or 'words'}.{extension}"
    return HttpResponse(
        WRITERS[extension](entries),
        content_type=FORMATS[extension].content_type,
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
