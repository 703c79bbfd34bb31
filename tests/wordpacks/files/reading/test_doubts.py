"""Nothing is dropped, swapped or taken for a header without a note."""

import pytest

from tests.wordpacks.files.reading.outcomes import errors, notes, words, workbook
from wordpacks.files.reading import Overrides, read_file, read_text

DOG = [("Hund", "dog")]


@pytest.mark.parametrize("word", ["null", "NULL", "NA", "NaN", "N/A", "-"])
@pytest.mark.parametrize("header", ["", "word_a;word_b\n"])
def test_a_word_that_looks_like_nothing_is_kept(header, word):
    reading = read_text(f"{header}eins;{word}\n{word};zwei")
    assert words(reading) == [("eins", word), (word, "zwei")]
    assert f"“{word}” was kept as text" in notes(reading)


def test_beside_the_words_a_placeholder_is_dropped_with_a_note():
    reading = read_text("word_a,word_b,hint,level\nEins,Zwei,null,NULL\nCat,Dog,N/A,-")
    assert [(e.hint, e.difficulty) for e in reading.entries] == [("null", ""), ("", "")]
    assert "Line 2: “NULL” was taken for an empty cell" in notes(reading)


@pytest.mark.parametrize("first", ["Spy, Villager", "Left, Right", "English / French"])
def test_a_first_pair_that_could_be_a_header_is_kept_with_a_note(first):
    reading = read_text(f"{first}\nTea, Coffee\nCat, Dog")
    assert words(reading)[1:] == [("Tea", "Coffee"), ("Cat", "Dog")]
    assert "was read as words, not as a header" in notes(reading)


@pytest.mark.parametrize(
    "header",
    ["Deutsch;Englisch", "Front;Back", "Recto;Verso", "italiano;inglés", "de;en", "Crew;Decoy"],
)
def test_a_header_that_could_be_a_pair_is_skipped_with_a_note(header):
    reading = read_text(f"{header}\nHund;dog")
    assert words(reading) == DOG
    assert "was taken for the names of the columns" in notes(reading)


def test_a_header_that_swaps_the_words_says_so():
    assert "change places" in notes(read_text("Spy,Civilian\nTea,Coffee"))


@pytest.mark.parametrize("text", ["Front,Back\nLeft,Right", "French,German\nDutch,Danish"])
def test_a_list_of_sides_or_languages_keeps_its_first_pair(text):
    assert len(words(read_text(text))) == 2


def test_definitions_are_hints():
    (entry,) = read_text("Term,Definition\nRibosome,Makes proteins").entries
    assert (entry.words, entry.hint) == (("Ribosome",), "Makes proteins")


@pytest.mark.parametrize("separator", [", ", ",", ";", "\t"])
@pytest.mark.parametrize("count", [0, 500])
def test_one_line_of_many_words_is_single_words(separator, count):
    singles = ["otter", "deck", "heron", "newt", *(f"creature {n}" for n in range(count))]
    assert words(read_text(separator.join(singles))) == [(word,) for word in singles]


def test_groups_are_asked_about_and_can_be_paired():
    text = "otter, badger, heron, newt\nred, blue, pink\nkite"
    assert "Line 1: There are 4 words here" in errors(read_text(text))
    pairs = [("otter", "badger"), ("heron", "newt"), ("red", "blue"), ("pink", "red"), ("kite",)]
    assert words(read_text(text, Overrides(groups="pairs"))) == pairs
    assert len(words(read_text(text, Overrides(groups="words")))) == 8


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:false\nHund\tdog",
        "#separator:Pipe\n#deck:German\nHund|dog",
        '#separator:tab\n#html:true\n<b>Hund</b>[sound:a.mp3]\t"<div id=""x"">dog&nbsp;</div>"',
        "#separator:tab\n#guid column:1\n#tags column:4\nf3Kq\tHund\tdog\tpets",
        "Hund/////dog",
    ],
)
def test_flash_cards_are_pairs(text):
    (entry,) = read_text(text).entries
    assert (entry.words, entry.hint) == (DOG[0], "")


def test_tags_stay_in_cards_that_are_not_html():
    assert words(read_text("#separator:tab\n#html:false\n<b>\tBold")) == [("<b>", "Bold")]


@pytest.mark.parametrize("separator", ["/////", "::", " ~ "])
def test_a_separator_may_be_several_characters(separator):
    assert words(read_text(f"Hund{separator}dog", Overrides(separator=separator))) == DOG


def test_unknown_json_keys_are_read_in_one_order_with_a_note():
    reading = read_text('[{"c": "Tea", "m": "Coffee"}, {"m": "Dog", "c": "Cat"}]')
    assert words(reading) == [("Tea", "Coffee"), ("Cat", "Dog")]
    assert notes(reading) == "Item 1: The keys “c, m” were read in this order."


def test_a_slash_inside_one_cell_of_a_table_stays_there():
    reading = read_text("dog;perro\nowl;búho / lechuza")
    assert words(reading) == [("dog", "perro"), ("owl", "búho / lechuza")]
    assert notes(reading) == "Line 2: “búho / lechuza” was read as one word."


@pytest.mark.parametrize("alias", ["Washington, D.C.", "1,000", "King, Jr.", "Paris, Texas|"])
def test_an_alias_may_hold_a_comma(alias):
    (entry,) = read_text(f'word_a,aliases_a\nCapital,"{alias}"').entries
    assert entry.aliases_a == (alias.rstrip("|"),)


def test_aliases_that_were_cut_at_a_comma_get_a_note():
    assert "several aliases" in notes(read_text('word_a,aliases_a\nTown,"Paris, Texas"'))


@pytest.mark.parametrize(
    "data",
    [
        b"ribosome - makes proteins, all day",
        b'Name,What it does\nribosome,"makes proteins, all day"',
        b'[["ribosome", "makes proteins, all day"]]',
        b'[{"q": "ribosome", "r": "makes proteins, all day"}]',
        workbook(Cells=[["ribosome", "makes proteins, all day"]]),
    ],
    ids=["typed", "header", "arrays", "objects", "workbook"],
)
def test_the_second_column_can_be_hints(data):
    chosen = Overrides(header=data.startswith(b"Name") or None, columns=("", "hint"))
    (entry,) = read_file(data, overrides=chosen).entries
    assert (entry.words, entry.hint) == (("ribosome",), "makes proteins, all day")


def test_naming_one_column_moves_the_others_along():
    reading = read_text("Toys,Kite\nToys,Ball\nPets,Cat", Overrides(columns=("pack",)))
    assert (words(reading)[0], reading.entries[0].pack) == (("Kite",), "Toys")
    assert "cannot hold the same" in errors(read_text("A1,B1", Overrides(columns=("hint",) * 2)))


def test_a_column_of_row_numbers_is_left_out_with_a_note():
    assert notes(read_text("1,Tea,Coffee\n2,Cat,Dog")) == "The column “1” was left out."


@pytest.mark.parametrize(
    ("cell", "code"), [("pt-br", "pt-br"), ("pt_BR", "pt-br"), ("pt", "pt-br"), ("fr-CA", "fr")]
)
def test_a_regional_language_of_the_site_is_understood(settings, cell, code):
    settings.LANGUAGES = [*settings.LANGUAGES, ("pt-br", "Português")]
    assert read_text(f"word_a,language\nChá,{cell}").entries[0].language == code
