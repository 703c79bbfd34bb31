"""An editor's packs, edits, inbox and exports are as a release left them."""

import csv
import io

import pytest
from django.core.management import call_command

from harness.players import Player
from tests.formats.releases import RELEASE_2, RELEASES, every_release
from tests.formats.tables import missing
from wordpacks.models import Pair

WORDS = "/admin/wordpacks"
EXPORTS = [
    pytest.param(path, id=f"{release}-{path.name}")
    for release in RELEASES
    for table in sorted(release.folder.glob("*.csv"))
    for path in sorted(release.folder.glob(f"{table.stem}.*"))
]


@pytest.fixture
def editor(upgraded, release):
    with Player(upgraded.url) as editor:
        account = {name: release.contents["editor"][name] for name in ("username", "password")}
        assert editor.post("/admin/login/", **account, next="/admin/").status_code == 302
        yield editor


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def address_of(row):
    return row["pack_slug"], row["word_a"], row["word_b"]


def exported(editor):
    """Every pair by its pack's address and its words."""
    rows = rows_of(editor.get(f"{WORDS}/pack/export/?format=csv").text)
    return {address_of(row): row for row in rows}


def only(columns, rows):
    """An id names a version of a pair in one database, and says nothing of its words."""
    return [{column: row[column] for column in columns if column != "id"} for row in rows]


@every_release
def test_an_editors_own_packs_and_their_statistics_are_kept(editor, release):
    pairs = exported(editor)
    for path in release.folder.glob("camp*.csv"):
        pack = rows_of(path.read_text("utf-8"))
        assert only(pack[0], [pairs[address_of(row)] for row in pack]) == only(pack[0], pack)
    assert pairs["huerto", "Limón", "Lima"]["language"] == "es"
    assert editor.get("/words/camping/").status_code == 200

    for word in release.contents["plays"]:
        assert "👍 1" in editor.get(f"{WORDS}/pair/", params={"q": word}).text


@every_release
def test_edits_outlast_todays_built_in_packs_and_can_be_undone(editor, release):
    def edits():
        pairs = exported(editor)
        assert len(pairs) > 1000
        food = {words[1:]: row for words, row in pairs.items() if words[0] == "food"}
        assert "Beasts" in {row["pack"] for row in pairs.values()}
        return {
            "edit": food["Pizza", "Burger"]["hint"] == "Friday night treat",
            "retirement": food["Pancake", "Waffle"]["retired"] == "yes",
            "deletion": ("Taco", "Burrito") not in food,
            "pack_deletion": all(slug != "animaux" for slug, *_words in pairs),
        }

    stored = release.contents["editor"]
    assert edits() == dict.fromkeys(stored["changes"], True)
    for name, change in stored["changes"].items():
        changes = f"{WORDS}/historical{'pack' if name == 'pack_deletion' else 'pair'}/"
        by_editor = editor.get(changes, params={"history_user__id__exact": stored["id"]})
        assert f'name="_selected_action" value="{change}"' in by_editor.text
        editor.post(changes, action="undo_selected", _selected_action=change)
    assert edits() == dict.fromkeys(stored["changes"], False)


def test_a_packs_earlier_address_still_leads_to_it(editor):
    assert editor.get("/words/animals/").headers["location"] == "/words/beasts/"


@pytest.mark.parametrize("kind", RELEASE_2.contents["inbox"])
def test_a_note_is_still_waiting_in_the_inbox(editor, release, kind):
    inbox = editor.get("/admin/feedback/note/", params={"kind": kind})
    assert missing(release.contents["inbox"][kind], inbox.text) == []


@pytest.mark.django_db
@pytest.mark.parametrize("path", EXPORTS)
def test_an_export_imports_whole(path, tmp_path):
    before = rows_of(path.with_suffix(".csv").read_text("utf-8"))
    # A player's list names no pack, and plain text holds only words and hints.
    call_command("import_words", str(path), *([] if "pack" in before[0] else ["--pack=Rivers"]))
    call_command("export_words", f"--output={tmp_path / 'again.csv'}")
    after = rows_of((tmp_path / "again.csv").read_text("utf-8"))
    columns = ["word_a", "word_b", "hint"] if path.suffix == ".txt" else before[0]
    assert only(columns, after) == only(columns, before)
    assert not Pair.objects.filter(word_a__startswith="'").exists()
