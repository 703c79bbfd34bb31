"""The legal notice, if the owner has written one."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from feedback.legal import notice_for


@require_safe
def legal(request: HttpRequest) -> HttpResponse:
    notice = notice_for(request.LANGUAGE_CODE)
    if notice is None:
        raise Http404
    return render(request, "help/legal.html", {"notice": notice})
