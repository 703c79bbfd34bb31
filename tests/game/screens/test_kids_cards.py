"""Cards for children who cannot read."""

import pytest

from tests.game.phone import make_pack


def faces(phone):
    found = []
    for player in phone.deal.cast:
        phone.do("take_phone", player=player)
        found.append(phone.ask_for_card())
        phone.do("pass_phone")
    return found


@pytest.mark.parametrize(("pack", "is_large"), [("kids-easy", True), ("pets", False)])
def test_every_classic_card_has_a_picture_which_is_large_in_a_kids_game(phone, pack, is_large):
    make_pack(pack, "Cat").pairs.update(emoji_a="🐱")
    phone.set_up(packs=f"en/{pack}", mode="classic")
    assert ("If your picture is 🤫" in phone.text) == is_large
    cards = faces(phone)
    assert sorted("🤫" in card.text for card in cards) == [False] * 4 + [True]
    assert sum("🐱" in card.text for card in cards) == 4
    assert {"for-kids" in card.text for card in cards} == {is_large}
