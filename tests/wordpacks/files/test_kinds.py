"""Questions, featured flags and clue lists, out to files and in again."""

from io import BytesIO

import pytest
from django.core.management import CommandError, call_command
from openpyxl import load_workbook

from tests.wordpacks.admin.gestures import make_pack
from tests.wordpacks.files.test_round_trip import as_csv, exported, plan_for, stored
from wordpacks.files.exporting import FORMATS, export_packs
from wordpacks.files.importing import commit_import
from wordpacks.files.planning import plan_import
from wordpacks.files.reading import read_file, read_text
from wordpacks.models import Pack, Pair

pytestmark = pytest.mark.django_db

QUESTIONS = [
    ("If you had to choose, which is better: tea/coffee or juice?", "Honestly, what do you drink?"),
    ('Who would say "sorry" first – you, or your left neighbour?', "Who - if anybody - snores?"),
    ("Name a fruit, any fruit.", "Cats vs dogs; how many legs, roughly, would you want?"),
]


def plan(text, **options):
    return plan_import(read_text(text, check=False), fallback="New", **options)


def errors(plan):
    return [str(error) for error in plan.errors]


@pytest.fixture
def asking():
    pack = make_pack("Asking", kind="questions")
    for first, second in QUESTIONS:
        pack.pairs.create(word_a=first, word_b=second)
    return pack


@pytest.fixture
def pizza():
    pair = make_pack("Food", ["Pizza/Burger"]).pairs.get()
    pair.featured, pair.clues_a, pair.clues_b = True, ["hot", "1,000", "=slice"], ["007"]
    pair.save()
    return pair


@pytest.mark.parametrize("extension", FORMATS)
def test_a_question_pack_comes_back_whole_from_every_format(asking, extension):
    data = export_packs(Pack.objects.all(), extension)
    asking.delete()
    commit_import(plan_import(read_file(data, check=False), fallback="Asking"))
    assert stored("word_a", "word_b", "hint") == [(*pair, "") for pair in QUESTIONS]
    assert Pack.objects.get().kind == "questions"


@pytest.mark.parametrize("extension", ["csv", "tsv", "xlsx", "json"])
def test_flags_clues_and_an_empty_packs_kind_come_back(pizza, extension):
    make_pack("Empty", kind="questions")
    data = export_packs(Pack.objects.all(), extension)
    Pack.objects.all().delete()
    commit_import(plan_import(read_file(data)))
    assert stored("featured", "clues_a", "clues_b") == [(True, pizza.clues_a, pizza.clues_b)]
    assert dict(Pack.objects.values_list("name", "kind")) == {"Food": "words", "Empty": "questions"}


@pytest.mark.parametrize("sign", [" / ", " | ", "\t", " - ", " vs "])
def test_typed_questions_keep_their_commas_dashes_and_slashes(sign):
    found = plan("\n".join(sign.join(pair) for pair in QUESTIONS))
    assert errors(found) == []
    assert [(*entry.words, entry.hint) for entry in found.packs[0].entries] == [
        (*pair, "") for pair in QUESTIONS
    ]


def test_a_stored_packs_kind_sets_the_limit(asking, pizza):
    line = f"word_a,word_b\nWho is the {'very ' * 8}tallest?,Who is late?"
    assert errors(plan(line, pack=asking)) == []
    assert "The limit is 40" in errors(plan(line, pack=pizza.pack))[0]
    assert "The limit is 120" in errors(plan(f"{line}{'!' * 120}", pack=asking))[0]
    assert errors(plan("word_a\nWho is late?", pack=asking)) == [
        "Line 2: A pair of questions needs both of them."
    ]


def test_a_row_cannot_join_a_pack_of_the_other_kind(asking, pizza):
    rows = [row | {"pack": "Asking"} for row in exported() if row["pack"] == "Food"]
    for columns in (None, ["id", "pack"]):
        assert errors(plan_for(rows, columns)) == [
            "Line 2: “Asking” is a pack of questions, but this row holds words."
        ]


def test_an_update_changes_only_the_columns_that_it_has(pizza):
    [row] = exported()
    assert (row["kind"], row["featured"], row["clues_a"]) == ("words", "yes", "hot|1,000|=slice")
    commit_import(plan_for([row | {"featured": "no"}], ["id", "featured"]))
    turned = {"pack": "Food", "word_a": "Burger", "word_b": "Pizza", "clues_a": "bun, grill"}
    commit_import(plan_for([turned]))
    assert stored("featured", "clues_a", "clues_b") == [(False, pizza.clues_a, ["bun", "grill"])]


def test_an_unknown_kind_is_refused_unless_it_names_a_json_format():
    assert "Use one of these: words, questions" in errors(plan("word_a,kind\nTea,riddles"))[0]
    assert errors(plan('{"kind": "wordlist", "pairs": [["Tea", "Coffee"]]}')) == []


def test_the_commands_tell_questions_from_words(tmp_path, capsys):
    path = tmp_path / "asking.txt"
    path.write_text("\n".join(map(" / ".join, QUESTIONS)))
    call_command("check_words", str(path))
    call_command("import_words", str(path))
    assert "asking (en, new draft): 3 pairs of questions" in capsys.readouterr().out
    with pytest.raises(CommandError, match="The limit is 40"):
        call_command("import_words", str(path), pack=make_pack("Food").name)
    assert Pair.objects.count() == 3


@pytest.mark.parametrize(
    "line", ["Who snores? / Who is late?", "Name a fruit. / Name a pet.", "Wer schnarcht?"]
)
def test_questions_for_a_pack_of_words_get_a_warning(pizza, line):
    [warning] = plan(line, pack=pizza.pack).warnings
    assert "reads like a question" in warning.message


def test_a_question_that_is_too_long_for_a_word_is_called_a_question(pizza):
    assert "reads like a question" in errors(plan(" / ".join(QUESTIONS[0]), pack=pizza.pack))[0]


def test_titles_with_a_question_mark_are_words(pizza):
    assert plan("Guess Who? / Where's Wally?", pack=pizza.pack).warnings == []


@pytest.mark.parametrize("line", ["Tea / Coffee", "Mr. Bean / Dr. Who"])
def test_words_for_a_pack_of_questions_get_a_warning(asking, line):
    assert "Is it a whole question?" in plan(line, pack=asking).warnings[0].message


def test_a_corrected_question_is_called_a_question(asking):
    text = as_csv([exported()[0] | {"word_b": "Who cooks?"}])
    [change] = plan(text, update=True).changes
    assert change.differences[0].label == "Second question"


def test_a_workbooks_columns_are_wide_enough_to_read(asking):
    sheet = load_workbook(BytesIO(export_packs(Pack.objects.all(), "xlsx"))).active
    assert [sheet.column_dimensions[letter].width for letter in "BC"] == [10, 61]


@pytest.mark.parametrize("name", ["Asking", "Food"])
def test_an_export_that_has_lost_its_header_is_told_so(asking, pizza, name):
    pizza.pack.pairs.create(word_a="Rice", word_b="Pasta")
    text = export_packs(Pack.objects.filter(name=name)).decode().partition("\n")[2]
    [error] = errors(plan(text))
    assert "without its first row" in error
