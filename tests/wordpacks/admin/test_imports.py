import re
from unittest.mock import DEFAULT, Mock

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.wordpacks.admin.gestures import PACKS, PAIRS, act, press_undo, text
from wordpacks.admin.files import uploads
from wordpacks.files.reading import MAX_BYTES, read_file
from wordpacks.models import Pack, Pair

IMPORT, PASTE, EXPORT = f"{PACKS}import/", f"{PACKS}paste/", f"{PACKS}export/"


def upload(staff, data, name="Pets.csv", **fields):
    return staff.post(IMPORT, {"file": SimpleUploadedFile(name, data), **fields})


def submit(staff, preview, **changes):
    """Send the preview's form again, as a browser would: without the file."""
    fields = {field.name: field.value() or "" for field in preview.context["form"]}
    fields.pop("file", None)
    fields |= re.findall(r'name="(attempt|previewed)" value="(\w+)"', preview.text)
    return staff.post(preview.request["PATH_INFO"], fields | changes, follow=True)


def confirm(staff, preview, **changes):
    return submit(staff, preview, confirm=preview.context["form"].digest(), **changes)


def words():
    return sorted(map(str, Pair.objects.all()))


def test_a_file_is_previewed_and_then_arrives_as_a_draft(staff, editor):
    preview = upload(staff, b"word_a,word_b\nCat,Dog\nFox,Wolf\ndog,cat\n")
    assert "Add 2 pairs" in text(preview)
    assert "Line 4" in text(preview)
    assert not Pack.objects.exists()
    assert "Added 2 pairs" in text(confirm(staff, preview))
    assert Pack.objects.get(name="Pets").is_draft
    assert {record.history_user for record in Pair.history.all()} == {editor}
    assert not any("data" in session.get_decoded() for session in Session.objects.all())


def test_pasting_twice_adds_nothing(staff, food):
    preview = staff.post(PASTE, {"pack": food.pk, "text": "Tea, Coffee\r\nBurger, Pizza"})
    assert "Added 1 pair" in text(confirm(staff, preview))
    assert "nothing new to add" in text(submit(staff, preview))
    assert food.pairs.count() == 7


def test_a_broken_list_names_the_line_and_cannot_be_confirmed(staff):
    preview = staff.post(PASTE, {"new_pack": "Pets", "text": "Cat, Dog\nFox, fox"})
    assert "Line 2: “Fox” and “fox” are the same word twice" in text(preview)
    assert 'name="confirm"' not in preview.text
    assert "nothing was imported" in text(confirm(staff, preview))
    assert not Pack.objects.exists()


def test_what_was_changed_after_the_preview_is_previewed_again(staff):
    preview = staff.post(PASTE, {"new_pack": "Pets", "text": "Cat, Dog"})
    assert "differs from what you previewed" in text(confirm(staff, preview, text="Fox, Wolf"))
    preview = upload(staff, b"Cat,Dog")
    other = SimpleUploadedFile("Pets.csv", b"Fox,Wolf")
    assert "differs from what you previewed" in text(confirm(staff, preview, file=other))
    assert words() == []


@pytest.mark.parametrize(
    ("data", "override", "expected"),
    [
        (b"Cat,Dog\nFox,Wolf", {"header": "yes"}, ["Fox / Wolf"]),
        (b"Word,Hint\nFox,Wolf", {"header": "no"}, ["Fox / Wolf", "Word / Hint"]),
        (b"Fox - Sly", {"column_2": "hint"}, ["Fox"]),
        (b"Front,Back\nFox,Wolf", {"reread": "header=no"}, ["Fox / Wolf", "Front / Back"]),
        (b"Fox~~Wolf", {"other_separator": "~~"}, ["Fox / Wolf"]),
        (b"Cat,Dog", {"separator": "none"}, ["Cat,Dog"]),
        ("Кот,Пёс".encode("koi8-r"), {"encoding": "koi8-r"}, ["Кот / Пёс"]),
    ],
)
def test_a_wrong_guess_is_corrected_without_uploading_again(staff, data, override, expected):
    confirm(staff, submit(staff, upload(staff, data), **override))
    assert words() == expected


def test_a_missing_empty_or_oversized_file_is_refused(staff):
    assert "Choose a file" in text(staff.post(IMPORT, {"pack": ""}))
    assert "file is empty" in text(upload(staff, b""))
    assert "The limit is 5 MB" in text(upload(staff, b"x" * (MAX_BYTES + 1)))
    assert Session.objects.count() == 1


def test_a_kept_file_serves_only_its_uploader(staff, admin_user):
    preview = upload(staff, b"Cat,Dog")
    staff.force_login(admin_user, backend="django.contrib.auth.backends.ModelBackend")
    assert "no longer here" in text(confirm(staff, preview))
    assert words() == []


def test_choosing_a_pack_and_naming_a_new_one_is_refused(staff, food):
    response = staff.post(PASTE, {"pack": food.pk, "new_pack": "Pets", "text": "Cat, Dog"})
    assert "not both" in text(response)


@pytest.mark.parametrize("extension", ["csv", "tsv", "xlsx", "json"])
def test_an_exported_pack_imports_again(staff, food, extension):
    download = staff.get(EXPORT, {"pack": food.pk, "format": extension})
    assert download["Content-Disposition"] == f'attachment; filename="food-en.{extension}"'
    before = words()
    food.delete()
    confirm(staff, upload(staff, download.content, f"saved.{extension}"))
    assert (Pack.objects.get().name, words()) == ("Food", before)


def test_only_what_is_ticked_is_exported(staff, food, pizza):
    for url, row, count in ((PAIRS, pizza, 1), (PACKS, food, 6)):
        download = act(staff, url, "export_selected", [row], format="csv")
        assert len(read_file(download.content).entries) == count


def test_a_double_click_imports_once_and_says_so_twice(staff):
    preview = upload(staff, b"Cat,Dog\nFox,Wolf")
    first, second = confirm(staff, preview), confirm(staff, preview)
    assert "Added 2 pairs" in text(first)
    assert "Added 2 pairs" in text(second)
    assert Pair.history.count() == 2
    press_undo(staff, second)
    assert not Pack.objects.exists()


def test_a_click_that_is_overtaken_by_its_twin_reports_the_import(staff, food, monkeypatch):
    preview = staff.post(PASTE, {"pack": food.pk, "text": "Tea, Coffee\nPizza, Burger, Fast food"})
    confirm(staff, preview)
    # The twin commits just after this request has looked for a receipt.
    monkeypatch.setattr(
        uploads, "fetch_receipt", Mock(wraps=uploads.fetch_receipt, side_effect=[None, DEFAULT])
    )
    assert "Added 1 pair. Changed 1 pair." in text(confirm(staff, preview))


def corrected_export(staff, pack):
    data = staff.get(EXPORT, {"pack": pack.pk, "format": "csv"}).content
    data = data.replace(b"Pizza,Burger,", b"Pizza,Taco,Takeaway") + b",,Tea,Coffee\r\n"
    return b"".join(line for line in data.splitlines(keepends=True) if b"Jam" not in line)


def test_a_corrected_export_is_previewed_applied_and_undone_as_one_action(staff, food, pizza):
    before = words()
    preview = upload(staff, corrected_export(staff, food), retire_absent="on")
    assert "Second word Burger Taco" in text(preview)
    assert "Unchanged (4)" in text(preview)
    assert "Apply 3 changes" in text(preview)
    done = confirm(staff, preview)
    assert "Added 1 pair. Changed 1 pair. Retired 1 pair." in text(done)
    assert str(Pair.objects.get(pk=pizza.pk)) == "Pizza / Taco"
    press_undo(staff, done)
    assert words() == before
    assert not Pair.objects.filter(is_retired=True)


def test_an_edit_made_since_the_preview_is_shown_before_it_is_overwritten(staff, food, pizza):
    preview = upload(staff, corrected_export(staff, food))
    Pair.objects.filter(pk=pizza.pk).update(hint="Greasy")
    again = confirm(staff, preview)
    assert "Somebody changed these pairs" in text(again)
    assert "Hint Greasy Takeaway" in text(again)
    assert food.pairs.count() == 6


def test_retiring_too_many_pairs_withdraws_the_pack(staff, food):
    preview = staff.post(PASTE, {"pack": food.pk, "text": "Pizza, Burger", "retire_absent": "on"})
    assert "Now a draft" in text(confirm(staff, preview))


def test_only_those_who_may_change_pairs_correct_them(staff, editor, food, pizza):
    data = corrected_export(staff, food)
    assert "Changes (" not in text(upload(staff, data, only_add="on"))
    rights = editor.groups.get().permissions
    rights.remove(rights.get(codename="change_pair"))
    confirm(staff, upload(staff, data, retire_absent="on"))
    assert str(Pair.objects.get(pk=pizza.pk)) == "Pizza / Burger"
    assert not Pair.objects.filter(is_retired=True)
