"""Ways to narrow the lists."""

from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordpacks.admin.base import is_id
from wordpacks.models import Kind, Pack, Pair
from wordpacks.quality import doubts, featuring
from wordpacks.quality.statistics import needing_attention

Choices = list[tuple[str, str]]


class LanguageFilter(admin.SimpleListFilter):
    title = _("language")
    parameter_name = "language"
    field = "language"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        used = Pack.objects.order_by("language").values_list("language", flat=True).distinct()
        return [(code, dict(settings.LANGUAGES).get(code, code)) for code in used]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(**{self.field: self.value()}) if self.value() else queryset


class PairLanguageFilter(LanguageFilter):
    field = "pack__language"


class PackFilter(admin.SimpleListFilter):
    title = _("pack")
    parameter_name = "pack"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        packs = Pack.objects.by_language()
        own = packs.filter(language=request.GET.get("language"))
        return [(str(pack.pk), pack.name_with_language) for pack in own or packs]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Pair]) -> QuerySet[Pair]:
        if not (pack := self.value()):
            return queryset
        if not is_id(pack):
            raise IncorrectLookupParameters
        return queryset.filter(pack=int(pack))


class StatusFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [("playable", gettext("In play")), ("retired", gettext("Retired"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() == "playable":
            return queryset.playable()
        return queryset.filter(is_retired=True) if self.value() == "retired" else queryset


class AttentionFilter(admin.SimpleListFilter):
    title = _("work to do")
    parameter_name = "needs"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [
            ("attention", gettext("Plays badly")),
            ("mending", gettext("Listed under quality warnings")),
            ("overrated", gettext("Featured, but not enjoyed")),
            ("underrated", gettext("Enjoyed, but not featured")),
            ("clues", gettext("Featured, but lacks clues")),
            ("hint", gettext("No hint")),
            ("partner", gettext("No second word")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Pair]) -> QuerySet[Pair]:
        words = queryset.filter(pack__kind=Kind.WORDS)
        match self.value():
            case "attention":
                return queryset.filter(pk__in=needing_attention())
            case "mending":
                return queryset.filter(pk__in=doubts.confirmed().values("pair"))
            case "overrated":
                return queryset.filter(pk__in=featuring.overrated())
            case "underrated":
                return queryset.filter(pk__in=featuring.underrated())
            case "clues":
                return words.filter(Q(clues_a=[]) | Q(clues_b=[]), featured=True)
            case "hint":
                return words.filter(hint="")
            case "partner":
                return queryset.filter(word_b="")
        return queryset
