import pytest

from game.engine import commands as c
from game.engine.phases import Dealing
from game.engine.refusals import Reason
from game.engine.rounds import Origin
from tests.game.cast import A, B, on_one_phone, pin_of


@pytest.fixture
def table():
    """Everyone has set a PIN at their first reveal."""
    return on_one_phone(strict=True).deal().to_clues()


def miss(table, times):
    return [table.refusal(c.TakePhone, player=A, pin="9999") for _ in range(times)]


def unlocks(table, player):
    holder = table.do(c.TakePhone, player=player, pin=pin_of(player)).game.holder
    table.do(c.PassPhone)
    return holder.player == player


def test_the_first_reveal_needs_a_pin_to_be_set():
    assert on_one_phone(strict=True).deal().refusal(c.TakePhone, player=A) is Reason.PIN_NEEDED


def test_a_card_opens_only_to_its_own_pin(table):
    assert table.refusal(c.TakePhone, player=A) is Reason.PIN_NEEDED
    assert table.refusal(c.TakePhone, player=A, pin=pin_of(B)) is Reason.PIN_WRONG
    assert (table.game.holder, table.round.looks) == (None, {})
    assert unlocks(table, A)


def test_the_pin_is_needed_in_later_rounds_too(table):
    assert miss(table.catch(A).deal(), 1) == [Reason.PIN_WRONG]


def test_five_wrong_tries_lock_that_card_for_thirty_seconds(table):
    assert miss(table, 5) == [*[Reason.PIN_WRONG] * 4, Reason.PIN_LOCKED]
    assert table.wait(29).refusal(c.TakePhone, player=A, pin=pin_of(A)) is Reason.PIN_LOCKED
    assert unlocks(table, B)
    assert unlocks(table.wait(1), A)


def test_the_card_locks_again_after_five_more(table):
    miss(table, 5)
    assert miss(table.wait(30), 5)[-2:] == [Reason.PIN_WRONG, Reason.PIN_LOCKED]


def test_a_new_deal_does_not_lift_the_lock(table):
    miss(table, 5)
    assert miss(table.do(c.ScrapRound), 1) == [Reason.PIN_LOCKED]


def test_the_right_pin_wipes_the_wrong_tries(table):
    miss(table, 4)
    assert unlocks(table, A)
    assert miss(table, 4) == [Reason.PIN_WRONG] * 4


def test_a_resent_wrong_pin_counts_once(table):
    table.refusal(c.TakePhone, player=A, pin="9999", id="try")
    table.do(c.TakePhone, player=A, pin="9999", id="try")
    assert (table.game.member(A).pin.misses, table.game.holder) == (1, None)


def test_resetting_a_pin_scraps_the_round(table):
    table.do(c.ResetPin, player=A)
    assert isinstance(table.phase, Dealing)
    assert (table.round.deal.serial, table.round.deal.origin) == (2, Origin.PIN_RESET)
    assert [player.pin is None for player in table.game.players] == [True, *[False] * 4]


def test_resetting_a_pin_between_rounds_leaves_the_result(table):
    result = table.catch(A).phase
    assert table.do(c.ResetPin, player=A).phase == result


def test_a_phone_put_down_unlocked_locks_itself(table):
    table.do(c.TakePhone, player=A, pin=pin_of(A))
    assert table.wait(59).game.holder
    assert table.wait(1).game.holder is None


def test_there_are_no_pins_outside_strict_mode():
    table = on_one_phone().deal().to_clues()
    assert table.game.member(A).pin is None
    assert table.refusal(c.ResetPin, player=A) is Reason.OPTION_OFF
