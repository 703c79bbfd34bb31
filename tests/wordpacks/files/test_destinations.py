"""An import's rows go live only in a pack of their kind that the editor meant."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.wordpacks.admin.gestures import PACKS, make_pack, text
from tests.wordpacks.files.test_kinds import errors, plan
from wordpacks.files.importing import commit_import
from wordpacks.models import Pack

QUESTIONS = [
    "What do you eat?,What do you cook?",
    "What Do You Eat?,What Do You Cook?",
    "WHO COOKS?,WHO EATS?",
    "What do you eat?,Name a food you hate",
    "你吃什么？,你喝什么？",
]


@pytest.fixture
def food(db):
    return make_pack("Food", ["Pizza/Burger"], is_draft=False)


def contents():
    return {
        pack.name: (pack.kind, pack.is_draft, pack.pairs.count()) for pack in Pack.objects.all()
    }


@pytest.mark.parametrize("row", QUESTIONS)
def test_questions_in_the_category_of_a_word_pack_get_a_draft_of_their_own(food, row):
    for _ in range(2):
        commit_import(plan(f"category,word_a,word_b\nFood,{row}\nFood,Tea,Coffee", update=True))
        assert contents() == {
            "Food": ("words", False, 2),
            "Food (questions)": ("questions", True, 1),
        }


def test_words_in_the_category_of_a_question_pack_do_too(db):
    make_pack("Food", ["Best meal/Worst meal"], kind="questions", is_draft=False)
    commit_import(plan("category,word_a,word_b\nFood,Tea,Coffee\nFood,Best meal,Worst meal"))
    assert contents() == {"Food": ("questions", False, 1), "Food (words)": ("words", True, 1)}


@pytest.mark.parametrize("row", QUESTIONS)
def test_a_published_pack_that_was_chosen_takes_them_only_if_the_file_insists(food, row):
    assert "published pack of words" in errors(plan(f"word_a,word_b\n{row}", pack=food))[0]
    assert errors(plan(f"word_a,word_b,kind\n{row},words", pack=food)) == []


def test_a_category_that_names_a_published_pack_is_pointed_out(food):
    assert "dealt at once" in plan("category,word\nfood,Tea").warnings[0].message


def test_a_new_packs_name_or_a_files_does_not_reach_a_published_pack(admin_client, food):
    pasted = admin_client.post(f"{PACKS}paste/", {"new_pack": "food", "text": "Tea, Coffee"})
    file = SimpleUploadedFile("food.txt", b"Tea, Coffee")
    for preview in (pasted, admin_client.post(f"{PACKS}import/", {"file": file})):
        assert "give the new pack another name" in text(preview)
        assert not preview.context["can_import"]
