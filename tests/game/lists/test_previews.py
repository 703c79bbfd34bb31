from django.http import QueryDict

from game.lists.previews import Paste


def test_an_export_of_questions_cannot_become_a_list_of_words():
    text = f"word_a,word_b,kind\nWho is the {'very ' * 8}tallest?,Who snores?,questions"
    reading = Paste(text, QueryDict()).reading
    assert reading.entries == ()
    assert [str(e) for e in reading.errors] == ["These are questions. A list can only hold words."]
