"""The public word pages. They show a language's published packs, and never a hint or clue."""

from random import SystemRandom

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from wordpacks.models import Pack, PackQuerySet, Pair
from wordpacks.pages import generator, search
from wordpacks.pages.forms import CutoutsForm, GeneratorForm, SearchForm

MAX_SEARCH_RESULTS = 100
PAIRS_PER_PAGE = 200


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    packs = list(_packs(request))
    context = {"form": form, "query": query, "packs": packs}
    if query:
        found = search.find(query, request.LANGUAGE_CODE, packs, MAX_SEARCH_RESULTS)
        context |= {"packs": found.packs, "found": found}
    return render(request, "words/browse.html", context)


@require_safe
def show_pack(request: HttpRequest, slug: str) -> HttpResponse:
    pack = get_object_or_404(_packs(request), slug=slug)
    page = Paginator(range(pack.pair_count), PAIRS_PER_PAGE).get_page(request.GET.get("page"))
    # The ids come from an index alone, so the rows of earlier pages are never read.
    ids = pack.pairs.filter(is_retired=False).order_by("word_a", "pk").values("pk")
    start = (page.number - 1) * PAIRS_PER_PAGE
    pairs = Pair.objects.filter(pk__in=ids[start : start + PAIRS_PER_PAGE]).order_by("word_a", "pk")
    context = {
        "pack": pack,
        "page": page,
        "pairs": pairs.values_list("word_a", "word_b", named=True),
        "page_languages": _languages_of(Pack.objects.filter(slug=slug)),
    }
    return render(request, "words/pack.html", context)


@require_safe
@never_cache
def print_pack(request: HttpRequest, slug: str) -> HttpResponse:
    pack = get_object_or_404(_packs(request).of_words(), slug=slug)
    form = CutoutsForm(request.GET)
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
    form = GeneratorForm(request.GET, list(_packs(request).of_words()))
    roll = None
    if form.is_valid():
        roll = generator.roll(
            form.chosen_packs(),
            is_single=form.cleaned_data["kind"] == "word",
            last=form.cleaned_data["last"],
            rng=SystemRandom(),
        )
    return render(request, "words/generator.html", {"form": form, "roll": roll})


def _packs(request: HttpRequest) -> PackQuerySet:
    return Pack.objects.published().filter(language=request.LANGUAGE_CODE).with_pair_counts()


def _languages_of(packs: PackQuerySet) -> list[str]:
    return list(packs.published().values_list("language", flat=True))
