from django.http import QueryDict

from game.lists.previews import Paste


def test_an_export_of_questions_cannot_become_a_list_of_words():
    text = f"word_a,word_b,kind\nWho is the {'very ' * 8}tallest?,Who snores?,questions"
    reading = Paste(text, QueryDict()).reading
    assert reading.entries == ()
    assert [str(e) for e in reading.errors] == ["These are questions. A list can only hold words."]


def test_typed_questions_are_kept_with_one_note():
    paste = Paste("Tea / Coffee\nWho snores? / Who is late?\nWho cooks? / Who sings?", QueryDict())
    preview = paste.preview(paste.reading.entries, [], total=3)
    [note] = preview.notes
    assert (note.line, "reads like a question" in note.message) == (2, True)
    assert preview.can_be_saved
