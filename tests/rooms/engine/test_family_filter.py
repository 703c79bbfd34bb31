import pytest

from rooms.engine.family_filter import is_rude
from wordpacks.builtin.reading import BUILTIN_DIR
from wordpacks.files.reading import read_file

ORDINARY = """
Dick, Fanny, Willy, Cassandra, Titus, Nigel, Kike, Dickens, Hancock, Cockburn, Sussex, Scunthorpe,
Penistone, Arsène, Arsenal, Marseille, Dominique, Monique, Véronique, Vergara, Concha, Conny,
Mercedes, Fickert, Marschall, Barsch, Niger, Nigeria, Shiite, Shiitake, Yoshito, Ishita, Matsushita,
Pissarro, Putin, computadora, diputado, escalope, pique-nique, unique, class, assassin, analyst,
cocktail, spice, Player 1, P 15, J. R. R., as is, 李明, Мария, محمد, 🦊
"""


@pytest.mark.parametrize(
    "text",
    [
        *("FUCK", "you fucking idiot", "fuuuuck", "f u c k", "f.u.c.k", "sh1t", "$hit", "ｓｈｉｔ"),
        *("bitches", "qué mierda", "Cabrón", "enculé", "Scheiße", "Arschloch"),
    ],
)
def test_swearing_is_caught_through_the_usual_disguises(text):
    assert is_rude(text)


@pytest.mark.parametrize("text", [" " * 2000 + "shit", "\u200b" * 2000 + "shit", "sh\x00it"])
def test_what_tidying_takes_out_cannot_hide_a_word(text):
    assert is_rude(text)


def test_ordinary_names_and_words_pass():
    assert list(filter(is_rude, ORDINARY.split(","))) == []


def test_no_built_in_word_alias_or_hint_is_caught():
    packs = (read_file(path.read_bytes()).entries for path in BUILTIN_DIR.glob("*/*.csv"))
    texts = {
        text
        for entries in packs
        for entry in entries
        for text in (entry.word_a, entry.word_b, entry.hint, *entry.aliases_a, *entry.aliases_b)
    }
    assert len(texts) > 5000
    assert list(filter(is_rude, texts)) == []
