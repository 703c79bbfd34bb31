import pytest

from wordpacks.text.grammar import base_forms, is_same_word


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


@pytest.mark.parametrize(
    ("language", "first", "second", "same"),
    [
        ("", "Ice cream", "ice-cream!", True),
        ("", "Café", "CAFE", True),
        ("en", "Café", "cafe", True),
        ("es", "León", "leon", True),
        ("fr", "Crème brûlée", "creme brûlée", True),
        ("", "Pâte", "Pâté", False),
        ("", "C++", "C#", False),
        ("", "C", "C++", False),
        ("es", "Papa", "Papá", False),
        ("de", "Bar", "Bär", False),
    ],
)
def test_accents_and_signs_can_make_another_word(language, first, second, same):
    assert is_same_word(first, second, language) is same
    assert is_same_word(second, first, language) is same
