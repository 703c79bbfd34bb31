from game.storage import lists
from wordpacks.models import Play
from wordpacks.quality.entries import Entry


def plays():
    columns = ("outcome", "guesses", "right_guesses", "thumbs_up", "thumbs_down")
    return list(Play.objects.order_by("id").values_list(*columns))


def test_a_round_is_recorded_when_it_ends_and_not_before(phone):
    phone.quick_play()
    phone.to_vote()
    phone.do("accuse", target=min(phone.deal.imposters))
    assert plays() == []
    phone.do("guess_word", text="Crumpet")
    phone.do("start_round")
    assert plays() == [("civilians", 1, 0, 0, 0)]


def test_counting_a_guess_as_right_rewrites_the_record(phone):
    phone.quick_play()
    phone.catch_imposter()
    phone.do("count_guess")
    assert plays() == [("imposters", 1, 1, 0, 0)]


def test_rejecting_a_guess_rewrites_the_record(phone):
    phone.quick_play()
    phone.to_vote()
    phone.do("accuse", target=min(phone.deal.imposters))
    phone.do("guess_word", text=phone.deal.word.text)
    phone.do("reject_guess")
    assert plays() == [("civilians", 1, 0, 0, 0)]


def test_a_changed_thumb_counts_once(phone):
    phone.quick_play()
    phone.catch_imposter()
    for up in ("true", "true", "false"):
        phone.do("rate_pair", up=up)
    assert plays() == [("civilians", 1, 0, 0, 1)]


def test_a_request_for_a_new_deal_is_told_apart_from_a_scrapped_round(phone):
    phone.quick_play()
    phone.do("ask_for_new_deal")
    phone.do("scrap_round")
    assert [play[0] for play in plays()] == ["redealt", "scrapped"]


def test_own_words_leave_no_record(phone):
    my_words = lists.add_to_my_words(phone.browser, [Entry("Mum", "Nan")])
    phone.set_up(lists=my_words.pk)
    assert "The civilians win" in phone.catch_imposter()
    assert plays() == []


def test_a_round_counts_for_the_words_that_were_dealt(phone, food):
    phone.quick_play()
    pair = food.pairs.get()
    dealt_key, pair.word_b = pair.key, "Crumpet"
    pair.save()
    phone.catch_imposter()
    assert Play.objects.get().key == dealt_key != pair.key
