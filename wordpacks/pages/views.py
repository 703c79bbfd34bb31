"""The public word pages. They show a language's published packs, and never a hint or clue."""

from random import SystemRandom

from django.core.paginator import Paginator
from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from wordpacks.languages import language_of
from wordpacks.library.addresses import packs_at
from wordpacks.library.regions import visitors_region
from wordpacks.models import Pack, PackQuerySet, Pair
from wordpacks.pages import generator, search
from wordpacks.pages.forms import CutoutsForm, GeneratorForm, SearchForm

MAX_SEARCH_RESULTS = 100
PAIRS_PER_PAGE = 200


@require_safe
@vary_on_headers("Accept-Language")
def browse(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    packs = list(_packs(request))
    context = {"form": form, "query": query, "packs": packs, **_regions(request)}
    if query:
        found = search.find(query, request.LANGUAGE_CODE, packs, MAX_SEARCH_RESULTS)
        context |= {"packs": found.packs, "found": found}
    return render(request, "words/browse.html", context)


@require_safe
@vary_on_headers("Accept-Language")
def show_pack(request: HttpRequest, slug: str) -> HttpResponse:
    pack = _pack_at(request, _packs(request), slug)
    if pack.slug != slug:
        return _moved(request, "pack", pack)
    page = Paginator(range(pack.pair_count), PAIRS_PER_PAGE).get_page(request.GET.get("page"))
    # The ids come from an index alone, so the rows of earlier pages are never read.
    shown = Pair.objects.filter(pack=pack, is_retired=False).for_region(
        pack.language, _region(request)
    )
    ids = shown.order_by("word_a", "pk").values("pk")
    start = (page.number - 1) * PAIRS_PER_PAGE
    pairs = Pair.objects.filter(pk__in=ids[start : start + PAIRS_PER_PAGE]).order_by("word_a", "pk")
    context = {
        "pack": pack,
        "page": page,
        "pairs": pairs.values_list("word_a", "word_b", named=True),
        "page_languages": _languages_of(Pack.objects.filter(slug=slug)),
        **_regions(request, pack),
    }
    return render(request, "words/pack.html", context)


@require_safe
@never_cache
def print_pack(request: HttpRequest, slug: str) -> HttpResponse:
    pack = _pack_at(request, _packs(request).of_words(), slug)
    if pack.slug != slug:
        return _moved(request, "pack_print", pack)
    form = CutoutsForm(request.GET, pack.language)
    context = {
        "pack": pack,
        "form": form,
        "rounds": form.deal(pack),
        "page_languages": _languages_of(Pack.objects.of_words().filter(slug=slug)),
    }
    return render(request, "words/print.html", context)


@require_safe
@never_cache
def generate(request: HttpRequest) -> HttpResponse:
    packs, query, asked = (
        _packs(request).of_words(),
        request.GET.copy(),
        request.GET.getlist("pack"),
    )
    found = packs_at(packs, request.LANGUAGE_CODE, [*filter(slug_re.match, asked)])
    query.setlist("pack", [found[slug].slug if slug in found else slug for slug in asked])
    form = GeneratorForm(query, list(packs))
    roll = None
    if form.is_valid():
        roll = generator.roll(
            form.chosen_packs(),
            region=_region(request),
            is_single=form.cleaned_data["kind"] == "word",
            last=form.cleaned_data["last"],
            rng=SystemRandom(),
        )
    return render(
        request, "words/generator.html", {"form": form, "roll": roll, **_regions(request)}
    )


def _packs(request: HttpRequest) -> PackQuerySet:
    packs = Pack.objects.published().filter(language=request.LANGUAGE_CODE)
    return packs.with_pair_counts_in(request.LANGUAGE_CODE, _region(request))


def _region(request: HttpRequest) -> str:
    return visitors_region(request.LANGUAGE_CODE, request.GET.get("region", ""))


def _regions(request: HttpRequest, pack: Pack | None = None) -> dict[str, object]:
    """The visitor's region and all the language's, unless the pack is the same in each."""
    regions = language_of(request.LANGUAGE_CODE).regions
    if pack and not pack.pairs.filter(is_retired=False, region__in=regions).exists():
        return {"region": "", "regions": {}}
    return {"region": _region(request), "regions": regions}


def _pack_at(request: HttpRequest, packs: PackQuerySet, slug: str) -> Pack:
    if pack := packs_at(packs, request.LANGUAGE_CODE, [slug]).get(slug):
        return pack
    raise Http404


def _moved(request: HttpRequest, view: str, pack: Pack) -> HttpResponse:
    response = HttpResponsePermanentRedirect(reverse(view, args=[pack.slug], query=request.GET))
    # The address may be changed back, and a browser that remembered this would go in circles.
    add_never_cache_headers(response)
    return response


def _languages_of(packs: PackQuerySet) -> list[str]:
    return list(packs.published().values_list("language", flat=True))
