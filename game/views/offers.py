"""Offering a pair to the editors."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.forms.notes import OfferForm
from game.web.browser import Browser
from game.web.decorators import for_browser, page_with_forms
from game.web.limits import address_of


@page_with_forms
@for_browser
def offer(request: HttpRequest, browser: Browser) -> HttpResponse:
    """A pack's page links here with its own `pack` and `language`."""
    initial = {
        "language": request.GET.get("language", get_language()),
        "pack": request.GET.get("pack", ""),
    }
    form = OfferForm(request.POST if request.method == "POST" else None, initial=initial)
    status = form.send(browser, address_of(request)) if form.is_bound else 200
    if status is None:
        thanks = _("Thank you! “%(word_a)s / %(word_b)s” is with the editors. Got another?")
        messages.info(request, thanks % form.cleaned_data)
        return redirect(reverse("offer", query={name: form.cleaned_data[name] for name in initial}))
    context = {"form": form, "notices": list(messages.get_messages(request))}
    return render(request, "notes/offer.html", context, status=status)
