import pytest

from wordpacks.builtin.reading import BUILTIN_DIR, read_folder
from wordpacks.languages import LANGUAGES
from wordpacks.text.family_filter import is_rude

ORDINARY = """
Dick, Fanny, Willy, Cassandra, Titus, Nigel, Kike, Dickens, Hancock, Cockburn, Sussex, Scunthorpe,
Penistone, Arsène, Arsenal, Marseille, Dominique, Monique, Véronique, Vergara, Concha, Conny,
Mercedes, Fickert, Marschall, Barsch, Niger, Nigeria, Shiite, Shiitake, Yoshito, Ishita, Matsushita,
Pissarro, Putin, computadora, diputado, escalope, pique-nique, unique, class, assassin, analyst,
cocktail, spice, Player 1, P 15, J. R. R., as is, 李明, Мария, محمد, 🦊,
Slutsky, Merdeka, pussy willow, Pussycat, blue tits, cono, Pute, Schlamperei, appétits, Shih Tzu,
McCarthy, DeShawn, Anna99, R2D2, Room 455, Hi!, *sigh*, **put**, 2*3, C#, Fukuoka, Wankel, shitake,
Moby Dick, Dick Whittington, Big Ben, big bite, peacock, Free Willy, langer Schwanz, pollo grande,
cazzuola, Cazzaniga, stronzio, penne grosse, finocchio, putto, Giovanni Verga, Dio, porco, cane,
Pinto, Paulo, Cuca, Cuiabá, pica-pau, pau-brasil, rolamento, enviado, Boston, cuscuz, Caraíva
"""


@pytest.mark.parametrize(
    "text",
    [
        *("FUCK", "you fucking idiot", "fuuuuck", "f u c k", "f.u.c.k", "sh1t", "$hit", "ｓｈｉｔ"),
        *("bitches", "qué mierda", "Cabrón", "enculé", "Scheiße", "Arschloch"),
        *("Asshole99", "Puta69", "69puta", "Sh1t99", "BigBitch", "ShitFace", "shitface", "MrTwat"),
        *("HijoDePuta", "hijodeputa", "Fils de pute", "FilsDePute", "xX_slut_Xx", "SHITHead"),
        *("sh!t", "sh!t!", "f*ck", "f**k off", "f***", "b*tches", "a$$hole", "@sshole", "m*rde"),
        *("BigDick", "bigdick69", "Huge Cock", "suckmydick", "B1gD1ck", "DickLover", "MrBigBoobs"),
        *("xXBigDickXx", "TinyPenis", "PollaGrande", "GrosseBite", "Riesenpimmel", "fat_ass"),
        *("che cazzo", "Str0nzo", "vaffanculooo", "TestaDiCazzo", "pezzodimerda", "PorcoDio"),
        *("Caralho", "FilhoDaPuta", "foda-se", "vai se foder", "vai tomar no cu", "cuzão", "m3rda"),
        *("coño", "COÑO", "Hurensöhne", "Hurensoehne", "🖕", "ok🖕🏽", "pussy willow pussy"),
    ],
)
def test_swearing_is_caught_through_the_usual_disguises(text):
    assert is_rude(text)


@pytest.mark.parametrize("text", [" " * 2000 + "shit", "\u200b" * 2000 + "shit", "sh\x00it"])
def test_what_tidying_takes_out_cannot_hide_a_word(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    ("text", "rude_in", "fine_in"),
    [("Pute", "fr", "de"), ("bite", "fr", "en"), ("porra", "pt-br", "es")],
)
def test_a_word_that_is_innocent_elsewhere_is_refused_in_its_own_language(text, rude_in, fine_in):
    assert is_rude(text, rude_in)
    assert not is_rude(text, fine_in)


def test_the_city_of_troy_is_no_insult_in_italian():
    assert is_rude("troia", "it")
    assert not any(is_rude(text, "it") for text in ("cavallo di Troia", "città di Troia"))


def test_ordinary_names_and_words_pass():
    assert list(filter(is_rude, ORDINARY.split(","))) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_built_in_word_alias_or_hint_is_caught(language):
    packs = (entries for _pack, entries in read_folder(BUILTIN_DIR / language).packs)
    texts = {
        text
        for entries in packs
        for entry in entries
        for text in (entry.word_a, entry.word_b, entry.hint, *entry.aliases_a, *entry.aliases_b)
    }
    assert len(texts) > 1000
    assert [text for text in texts if is_rude(text, language)] == []
