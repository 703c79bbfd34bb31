import csv
from dataclasses import replace
from io import BytesIO, StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from wordpacks.files.exporting import FORMATS, export_packs, export_pairs
from wordpacks.files.importing import commit_import
from wordpacks.files.planning import plan_import
from wordpacks.files.reading import read_file
from wordpacks.models import Pack, Pair
from wordpacks.quality.checks import find_errors
from wordpacks.quality.entries import Entry, PackDetails
from wordpacks.quality.pairs import PAIR_FIELDS
from wordpacks.text import tidy

LOSSLESS = ["csv", "tsv", "xlsx", "json"]
AWKWARD = ["=1+1", "+44", "-ish", "@home", "'Til", "'=x", "''", "'Hi'", "“Hi”", '"Hi"', "#NAME?"]
AWKWARD += ["# one", "N/A", "-", "007", "1/2", "a,b;c|d\\", "A / B", "word_a", "Total", "猫"]
AWKWARD += ["_x0041_", "_x000D_", "```", "1. Mai", "Food:", "TRUE"]


def snapshot():
    fields = ("name", "slug", "language", "icon", "description", "family_safe", "position")
    return {
        tuple(getattr(pack, field) for field in fields): list(
            pack.pairs.order_by("pk").values_list(*PAIR_FIELDS)
        )
        for pack in Pack.objects.all()
    }


@pytest.fixture
def packs(db):
    odd = Pack.objects.create(
        name="=Odd, “ones”",
        slug="odd",
        icon="🧩",
        description='- Say "hi"; twice',
        family_safe=False,
        position=0,
        is_draft=False,
    )
    for number, text in enumerate(AWKWARD):
        Pair.objects.create(
            pack=odd, word_a=text, word_b=f"{text} too {number}", hint=text, aliases_b=[text]
        )
    for slug in ("eins", "zwei"):
        twin = Pack.objects.create(name="Tiere", slug=slug, language="de")
        Pair.objects.create(pack=twin, word_a="Bär", is_retired=True, difficulty="hard")
        Pair.objects.create(
            pack=twin,
            word_a="Hund",
            word_b="Katze",
            aliases_a=["a|b", "c"],
            emoji_a="🐕‍🦺",
            emoji_b="#️⃣",
        )
    Pack.objects.create(name="Empty", slug="nothing-yet", icon="🫙")
    return Pack.objects.all()


@pytest.mark.parametrize("extension", LOSSLESS)
def test_export_then_import_loses_nothing_but_publication(packs, extension):
    before, data = snapshot(), export_packs(packs, extension)
    assert commit_import(plan_import(read_file(data))) == 0
    assert snapshot() == before

    Pack.objects.all().delete()
    commit_import(plan_import(read_file(data)))
    assert snapshot() == before
    assert not Pack.objects.published().exists()


def test_no_cell_of_a_csv_file_starts_a_formula(packs):
    rows = csv.reader(StringIO(export_packs(packs).decode("utf-8-sig")))
    cells = [cell for row in rows for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_every_cell_of_a_workbook_is_text(packs):
    sheet = load_workbook(BytesIO(export_packs(packs, "xlsx"))).active
    cells = {cell.value: cell for row in sheet for cell in row if cell.value}
    assert {cell.data_type for cell in cells.values()} == {"s"}
    assert cells["=1+1"].quotePrefix


def test_chosen_pairs_are_exported_alone(packs):
    reading = read_file(export_pairs(Pair.objects.filter(word_a="007")))
    assert [entry.word_a for entry in reading.entries] == ["007"]


SIGNS = [*"\"'“”,;|/\\#=-:()[]* ", " / ", " vs ", "hint: ", "1. ", "Tea", "word", "Total", "é"]
texts = st.lists(st.sampled_from(SIGNS + AWKWARD), max_size=3).map("".join).map(tidy)
entries = st.builds(
    Entry,
    texts,
    texts,
    texts,
    aliases_a=st.lists(texts.filter(bool), max_size=2, unique=True).map(tuple),
    pack=st.just("Odd"),
    language=st.just("en"),
    details=st.just(PackDetails("odd", family_safe=True, position=1, fan=False)),
).filter(lambda entry: not find_errors(entry))


@pytest.mark.parametrize("extension", ["csv", "json", "txt"])
@settings(max_examples=120)
@given(st.lists(entries, min_size=1, max_size=4, unique_by=lambda entry: entry.key))
def test_any_text_reads_back_as_it_was_written(extension, entries):
    def kept(entry):
        entry = replace(entry, line=0, place="", details=PackDetails())
        return (entry.words, entry.hint) if extension == "txt" else entry

    reading = read_file(FORMATS[extension].write(entries))
    assert reading.errors == ()
    assert list(map(kept, reading.entries)) == list(map(kept, entries))
