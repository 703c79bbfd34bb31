"""Run `scripts/messages` and fill in the .po files when one of these fails."""

import pytest
from babel.messages import Catalog
from django.conf import settings
from django.utils import translation

from scripts import catalogues

TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


@pytest.fixture(scope="module")
def in_the_source():
    return texts(catalogues.extract())


def texts(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_lists_exactly_the_text_in_the_source(in_the_source, language):
    assert texts(catalogues.read(language)) == in_the_source


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_soundly(language):
    assert list(catalogues.faults(catalogues.read(language))) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(language):
    compiled = catalogues.po_path(language).with_suffix(".mo").read_bytes()
    assert compiled == catalogues.compile_mo(catalogues.read(language))


@pytest.mark.parametrize("language", TRANSLATED)
def test_django_serves_the_catalogue(client, language):
    expected = catalogues.read(language)["Imposter game rules"].string
    assert f"<h1>{expected}</h1>" in client.get(f"/{language}/rules/").text
    plural = catalogues.read(language)["%(num)s pair"]
    with translation.override(language):
        assert translation.ngettext(*plural.id, 2) == plural.string[1]


def test_text_for_editors_is_left_out():
    sources = catalogues.player_sources()
    assert {"wordpacks/pages/forms.py", "templates/base.html"} <= set(sources)
    assert [path for path in sources if "admin" in path or "management" in path] == []


PLURAL = ("One vote", "%(num)s votes")


@pytest.mark.parametrize(
    ("source", "translated", "flags", "fault"),
    [
        ("Hi %(name)s", "Hola %(name)s", [], None),
        ("Sure", "Al 100 %%", [], None),
        (PLURAL, ("Un voto", "%(num)s votos"), [], None),
        (PLURAL, ("%(num)s voto", "%(num)s votos"), [], None),
        ("Hi", "", [], "untranslated"),
        (PLURAL, ("Un voto", ""), [], "untranslated"),
        ("Hi", "Hola", ["fuzzy"], "fuzzy"),
        ("Hi %(name)s", "Hola", [], "placeholders differ"),
        ("Hi %(name)s", "Hola %(nombre)s", [], "placeholders differ"),
        ("Hi %(name)s", "Hola %(name)", [], "placeholders differ"),
        ("Sure", "Al 100 %", [], "placeholders differ"),
        (PLURAL, ("Un voto", "Votos"), [], "placeholders differ"),
        ("<b>Hi</b>", "<b>Hola", [], "markup differs"),
        ("Say “hi”", 'Di "hola"', [], "straight double quote"),
    ],
)
def test_what_counts_as_a_fault(source, translated, flags, fault):
    catalogue = Catalog("es")
    catalogue.add(source, translated, flags=flags)
    found = [line.partition(":")[0] for line in catalogues.faults(catalogue)]
    assert found == ([fault] if fault else [])
