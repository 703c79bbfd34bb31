from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from feedback import counting
from feedback.activity import Activity, Totals
from feedback.models import DailyCount
from tests.markup import Page
from tests.rooms.views.phones import open_room
from tests.wordpacks.admin.gestures import text


def test_a_round_counts_once_whatever_is_done_to_its_result(phone, food):
    phone.quick_play()
    phone.to_vote()
    phone.do("accuse", target=min(phone.deal.imposters))
    step = phone.game.step
    for _ in range(2):
        phone.do("guess_word", text="Crumpet", step=step)
    for command in ("count_guess", "reject_guess", "count_guess"):
        phone.do(command)
    phone.do("rate_pair", up="false")
    phone.do("start_round")
    assert Activity().totals() == Totals(games=1, rounds=1, players=5)
    assert Activity().top_packs() == [(food, 1)]


def test_a_second_tap_on_start_is_not_a_second_game(phone):
    phone.quick_play()
    phone.quick_play()
    assert Activity().totals().games == 1
    phone.pass_round()
    phone.quick_play()
    assert Activity().totals().games == 2


def test_ordinary_taps_and_scrapped_rounds_never_touch_the_counts(phone):
    phone.quick_play()
    with CaptureQueriesContext(connection) as queries:
        phone.do("scrap_round")
        phone.to_vote()
    assert [query for query in queries if "feedback_" in query["sql"]] == []


def test_a_room_counts_at_its_first_deal(food):
    host = open_room()[0]
    assert Activity().totals() == Totals()
    host.do("start_round").do("scrap_round")
    assert Activity().totals() == Totals(rooms=1)


def test_the_home_page_charts_thirty_days_by_mode_and_language(staff, pizza):
    assert "Nobody has played" in text(staff.get("/admin/"))
    for ago, rounds in ((29, 1), (30, 500)):
        day = timezone.localdate() - timedelta(days=ago)
        DailyCount.objects.create(day=day, mode="classic", language="es", rounds=rounds, players=3)
    for players in (4, 5):
        counting.add("odd_question", "en", pair=pizza.pk, rounds=1, players=players)
    counting.add("odd_question", "en", games=7)

    response = staff.get("/admin/")
    for shown in (
        "Rounds finished 3",
        "Odd question 7 0 2 4.5",
        "Español 0 0 1 3.0",
        "Food (en) 2",
    ):
        assert shown in text(response)
    rounds = [bar["height"] for bar in Page(response).find("rect")][60:90]
    assert rounds == ["50", *["0"] * 28, "100"]
    assert "Rounds finished 1" in text(staff.get("/admin/?language=es"))
    assert "Rounds finished 2" in text(staff.get("/admin/?mode=odd_question&language=%00"))
