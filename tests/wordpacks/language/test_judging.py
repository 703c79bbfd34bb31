import csv

import pytest

from wordpacks.builtin.reading import BUILTIN_DIR
from wordpacks.language.judging import is_right, says


def cases(**languages):
    """From {word: "text, text"} for each language, one (language, word, text) for each text."""
    return [
        (language, word, text)
        for language, words in languages.items()
        for word, texts in words.items()
        for text in texts.split(", ")
    ]


RIGHT = cases(
    en={
        "Pancake": "PANCAKE!, pan cake, a pancake, The pancakes, pankake, pnacake, pankakes",
        "Waffle": "wafle, wafflle, waffels",
        "Café": "cafe, ｃａｆｅ",
        "Fox": "foxes",
        "Puppy": "puppies",
        "Wolf": "wolves",
        "Knife": "knives",
        "Snowman": "snowmen",
        "Chips": "chip",
        "TV": "t.v., TVs",
        "The Lion King": "lion king, a lion king",
        "Spider-Man": "spiderman",
        "Fish & chips": "fish and chips, fish chips",
        "Salt and pepper": "salt & pepper",
        "A": "a, an A",
        "Кошка": "кошка",
        "寿司": "寿司",
        "🍕": "🍕",
        "?!": "?!",
    },
    es={
        "León": "leon, el león, unos leones",
        "Lápiz": "los lápices",
        "Uvas": "una uva",
        "Sándwich": "sandwiches",
        "Oso polar": "osos polares",
        "Uñas postizas": "las unas postizas",
    },
    fr={
        "Éléphant": "l’éléphant, l'elephant, des éléphants",
        "Eau": "de l’eau",
        "Soupe": "de la soupe",
        "Œuf": "un oeuf",
        "Cheval": "les chevaux",
        "Gâteau": "du gateau, gâteaux",
        "Hibou": "hiboux",
        "Pomme de terre": "pommes de terre",
        "La Fontaine": "lafontaine, Fontaine",
    },
    de={
        "Ball": "der Ball, Bälle, den Ball",
        "Bär": "ein Baer, die Bären, Bar",
        "Löwe": "Loewe, Löwen",
        "Ei": "Eier",
        "Haus": "Häuser",
        "Auto": "Autos",
        "Bus": "Busse",
        "Kartoffel": "Kartoffeln, Kartofeln",
        "Ärztin": "Ärztinnen",
        "Fußball": "Fussball",
        "The Simpsons": "die Simpsons",
    },
)

WRONG = cases(
    en={
        "Pancake": "pan, cake, pancake or waffle, not a pancake, pinkake, le pancake, the, ?",
        "Pizza": "pizzo, piza",
        "The Sims": "the sums",
        "Corn": "acorn",
        "Prince": "princess",
        "Princess": "prince",
        "Plants": "plane",
        "Café": "caves",
        "News": "new",
        "Ramen": "raman",
        "Мой": "мои",
        "🍕": "🍔",
    },
    es={"Uñas postizas": "postizas", "Mes": "me", "Pato": "pata", "Casa": "casco"},
    fr={"Thé vert": "vert", "Pin": "lapin", "Ail": "aux", "Ours": "our", "Poule": "poulet"},
    de={
        "Eis": "Ei, Eisen",
        "Ei": "Eis",
        "Reis": "Reise",
        "Reise": "Reis",
        "Küche": "Kuchen",
        "Fisch": "Fischer",
        "Bauer": "Bau",
        "Schaf": "Schäfer",
        "Garten": "Gärtner",
    },
)


@pytest.mark.parametrize(("language", "word", "guess"), RIGHT)
def test_a_guess_need_not_be_typed_exactly(language, word, guess):
    assert is_right(guess, [word], (), language)


@pytest.mark.parametrize(("language", "word", "guess"), WRONG)
def test_a_different_word_is_wrong(language, word, guess):
    assert not is_right(guess, [word], (), language)


def test_an_alias_is_judged_like_the_word():
    assert is_right("the egplants", ["Aubergine", "Eggplant"], (), "en")


@pytest.mark.parametrize(
    ("word", "other", "guess", "right"),
    [
        ("Monkey", "Donkey", "donkey", False),
        ("Monkey", "Donkey", "donkeys", False),
        ("Monkey", "Donkey", "honkey", False),
        ("Monkey", "Donkey", "monkeys", True),
        ("Monkey", "Donkey", "monkee", True),
        ("Monkey", "Money", "monky", False),
        ("Glass", "Glasses", "glass", True),
        ("Glass", "Glasses", "glasses", False),
    ],
)
def test_a_guess_must_be_closer_to_the_word_than_to_the_other(word, other, guess, right):
    assert is_right(guess, [word], [other], "en") is right


def test_a_language_with_no_grammar_of_its_own_is_judged_as_english():
    assert is_right("the cats", ["Cat"], (), "nl")


SAID = cases(
    en={
        "Pancake": "PANCAKES!, pan-cake, p a n c a k e, pancakey, my pancake’s flat, pan\u200bcake",
        "Cat": "two cats",
        "Ice cream": "icecream van",
        "The Lion King": "lion king songs",
        "Fish & chips": "fish and chips",
        "寿司": "お寿司が好き",
        "사과": "사과를 먹어요",
    },
    es={"León": "dos leones"},
    fr={"Eau": "verre d’eau", "Cheval": "mes chevaux"},
    de={"Apfel": "Apfelkuchen", "Bär": "zwei Baeren"},
)

UNSAID = cases(
    en={"Rain": "train, brainy", "Cat": "category", "Ice cream": "ice, cream", "King": "thinking"},
    es={"Mes": "me gusta"},
    fr={"Thé vert": "tout vert", "Ail": "aux champs"},
    de={"Eis": "ein Ei", "Wien": "wie bitte", "Wasser": "was"},
)


@pytest.mark.parametrize(("language", "word", "text"), SAID)
def test_a_text_that_says_the_word_is_noticed(language, word, text):
    assert says(text, [word], language)


@pytest.mark.parametrize(("language", "word", "text"), UNSAID)
def test_a_text_that_only_resembles_the_word_is_let_through(language, word, text):
    assert not says(text, [word], language)


def built_in_pairs(language):
    for path in (BUILTIN_DIR / language).glob("*.csv"):
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
            yield [
                (row[f"word_{side}"], *filter(None, row[f"aliases_{side}"].split("|")))
                for side in "ab"
            ]


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_every_built_in_spelling_is_right_for_its_word_and_wrong_for_its_partner(language):
    pairs = list(built_in_pairs(language))
    misjudged = [
        (spelling, word[0], other[0])
        for pair in pairs
        for word, other in (pair, pair[::-1])
        for spelling in word
        if not is_right(spelling, word, other, language)
        or is_right(spelling, other, word, language)
        or not says(spelling, word, language)
    ]
    assert len(pairs) >= 400
    assert misjudged == []
