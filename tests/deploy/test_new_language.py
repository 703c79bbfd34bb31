"""A language is one folder and its catalogue. These add a tiny one to a copy in English alone."""

import shutil
import sys

import pytest
from django.utils.translation import to_locale

from harness.players import Party, Player
from harness.site import ROOT, Site
from scripts import catalogues
from tests.deploy.test_packaging import SHIPPED
from wordpacks.languages import LANGUAGES

LANGUAGE = """
name = "Português (Brasil)"
player = "Jogador"
dictionary = { simplemma = "pt", rbnf = "pt" }
grammar = { articles = "o|a|um|uma", plural_ending = "s", regular_plurals = { s = "" } }
filter = { rude = "porra" }
files = { nouns = "vocábulo", others = { hint = "palpite" } }
"""
PAIRS = ["Bolo,Torta", "Suco,Leite", "Pera,Manga", "Sopa,Caldo", "Queijo,Presunto"]
NO_COMPUTERS = "Computer players don’t know this language yet"


@pytest.fixture(scope="module")
def brazil(tmp_path_factory, new_data_dir):
    root = tmp_path_factory.mktemp("source")
    others = LANGUAGES.keys() - {"en"}
    left_out = shutil.ignore_patterns(*others, *map(to_locale, others))
    for name in SHIPPED:
        shutil.copytree(ROOT / name, root / name, ignore=left_out)
    shutil.copy(ROOT / "manage.py", root)
    folder = root / "wordpacks/languages/pt-br"
    folder.mkdir()
    header = "word_a,word_b,hint,difficulty,aliases_a,aliases_b,emoji_a,emoji_b"
    files = {
        "language.toml": LANGUAGE,
        "index.toml": '[comida]\nname = "Comida"\nfamily_safe = true',
        "comida.csv": "\n".join([header, *(f"{pair},,easy,,,," for pair in PAIRS)]),
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogues, "LOCALE", root / "locale")
        catalogue = catalogues.read("pt-br")
        catalogue.add("Imposter game rules", "As regras")
        compiled = catalogues.po_path("pt-br").with_suffix(".mo")
    compiled.parent.mkdir(parents=True)
    compiled.write_bytes(catalogues.compile_mo(catalogue))
    with Site(new_data_dir(), program=[sys.executable, root / "manage.py"]) as site:
        yield site


@pytest.fixture
def visitor(brazil):
    with Player(brazil.url) as player:
        player.http.headers["Accept-Language"] = "pt-BR"
        yield player


def test_it_has_its_own_addresses_text_and_packs(brazil, visitor):
    assert visitor.get("/").headers["location"] == "/pt-br/"
    rules = visitor.get("/pt-br/rules/").text
    assert '<html lang="pt-br">' in rules
    assert "As regras" in rules
    english = visitor.get("/rules/").text
    assert f'hreflang="pt-br" href="{brazil.url}/pt-br/rules/"' in english
    assert "Português (Brasil)" in english
    assert "/pt-br/words/comida/" in visitor.get("/sitemap.xml").text
    assert "Queijo" in visitor.get("/pt-br/words/comida/").text
    assert "Queijo" in visitor.get("/offline/bundle/words/").text


def test_a_room_plays_in_it_and_is_judged_by_its_grammar(brazil):
    with Party(brazil.url, language="pt-br") as party:
        party.play_to("dealing")
        imposter = party.imposter()
        word = next(player for player in party if player is not imposter).word()
        assert word in ",".join(PAIRS).split(",")
        party.play_to("last_chance")
        party.do(imposter, "guess_word", text=f"um {word}s")
        [(state,)] = brazil.sql(f"SELECT state FROM rooms_room WHERE code = '{party.code}'")
        assert '"is_right":true' in state


def test_its_filter_and_its_names_for_columns_count(brazil):
    code = (
        "from wordpacks.files.reading.columns import field_of\n"
        "from wordpacks.text.family_filter import is_rude\n"
        "print(is_rude('Porra'), field_of('Vocábulo 2'), field_of('Palpite'))"
    )
    assert brazil.shell(code) == "True word_b hint"


@pytest.mark.parametrize(
    "path", ["/pt-br/", "/pt-br/rules/", "/play/setup/", "/r/alone/", "/r/new/?computers=on"]
)
def test_without_clue_lists_it_says_that_it_has_no_computer_players(visitor, path):
    page = visitor.get(path).text
    assert NO_COMPUTERS in page
    assert "Play with computers" not in page
    visitor.http.headers["Accept-Language"] = "en"
    assert NO_COMPUTERS not in visitor.get(path.removeprefix("/pt-br")).text


def test_without_clue_lists_it_seats_no_computer_and_has_no_puzzle(brazil, visitor):
    assert "no words with enough clues" in visitor.get("/pt-br/daily/").text
    with Party(brazil.url, size=1, language="pt-br") as party:
        assert NO_COMPUTERS in str(party.host.ask("seat_computers", count=3)["error"])
