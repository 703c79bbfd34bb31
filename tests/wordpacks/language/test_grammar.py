import pytest

from wordpacks.language.grammar import base_forms


@pytest.mark.parametrize(
    ("language", "typed", "base"),
    [
        ("en", "Pizzas", "pizza"),
        ("en", "mice", "mouse"),
        ("en", "Zzyzx!", "zzyzx"),
        ("es", "lapices", "lapiz"),
        ("fr", "gateaux", "gateau"),
        ("de", "kaese", "kase"),
        ("de", "baeume", "baum"),
        ("xx", "cats", "cat"),
    ],
)
def test_a_typed_word_leads_to_its_folded_base_form(language, typed, base):
    assert base in base_forms(typed, language)
