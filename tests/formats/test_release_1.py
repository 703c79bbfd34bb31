"""Today's site, started on a database that release 1 wrote, has lost nothing and plays on.

`tests.formats.release_1` says how the database was made. These tests share one site, and each
changes only its own games and words.
"""

import csv
import html
import io
import re

import pytest
from django.core.management import call_command

from tests.formats.release_1 import CONTENTS, FOLDER, unpack
from tests.formats.tables import OnePhone, Room, browser, odd_ones_out, word_on
from tests.services.players import Player
from tests.services.site import Site

TABLES, EDITOR = CONTENTS["tables"], CONTENTS["editor"]
BETWEEN_ROUNDS = [name for name, stored in TABLES.items() if "cards" not in stored]
IN_A_ROUND = [name for name in TABLES if name not in BETWEEN_ROUNDS]
WORDS = "/admin/wordpacks"


@pytest.fixture(scope="module")
def upgraded(new_data_dir):
    """A SQLite backup is a copy of the database, so restoring it tests both at once."""
    site = Site(new_data_dir())
    backup = site.folder / "release-1.backup"
    site.moved_by = unpack(backup)
    site.manage("restore", backup, "--no-input")
    with site:
        yield site
    assert "Traceback" not in site.log


@pytest.fixture(scope="module")
def editor(upgraded):
    with Player(upgraded.url) as editor:
        account = {name: EDITOR[name] for name in ("username", "password")}
        assert editor.post("/admin/login/", **account, next="/admin/").status_code == 302
        yield editor


def reopen(site, stored):
    """Open a stored game or room, and check all that it shows to everybody."""
    if "room" in stored:
        table = Room(site.url, **stored["room"])
        assert {name: player.id for name, player in table.players.items()} == table.ids
    else:
        table = OnePhone(site.url, **stored["phone"])
    assert table.phase == stored["phase"]
    assert missing(table.ids, table.host.get(f"{table.path}players/").text) == []
    assert missing(stored.get("shown", []), table.board) == []
    if "chat" in stored:
        assert missing(stored["chat"], table.host.snapshot["chat"]) == []
    if "ends_at" in stored:
        ends_at = float(re.search(r'data-ends-at="([\d.]+)', table.board)[1])
        assert ends_at - site.moved_by == pytest.approx(stored["ends_at"], abs=0.01)
    return table


def missing(texts, page):
    return [text for text in texts if text not in html.unescape(page)]


def after_catching(imposters, scores):
    return {n: score + (0 if n in imposters else len(imposters)) for n, score in scores.items()}


def finish_vote(table, stored, imposter):
    """The ballots still to come go to a civilian, so only the stored ones catch the imposter."""
    voted = list(stored["ballots"])
    waiting = [name for name in table.cast if name not in voted]
    if "tied" in stored and isinstance(table, Room):
        untied = next(name for name in voted if name not in stored["tied"])
        assert table.players[imposter].ask("cast_ballot", target=table.ids[untied])["reason"]
    table.vote(dict.fromkeys(waiting, voted[0]))
    assert table.phase == "last_chance"


def next_pairs(table, count):
    """The pair in play and those dealt after it."""
    pairs = [table.pair()]
    while len(pairs) < count:
        table.do("scrap_round")
        pairs.append(table.pair())
    return sorted(pairs)


def undealt(stored):
    return sorted(pair for pair in stored["pairs"] if pair not in stored["dealt"])


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def address_of(row):
    return row["pack_slug"], row["word_a"], row["word_b"]


def exported(editor):
    """Every pair by its pack's address and its words."""
    rows = rows_of(editor.get(f"{WORDS}/pack/export/?format=csv").text)
    return {address_of(row): row for row in rows}


def only(columns, rows):
    return [{column: row[column] for column in columns} for row in rows]


@pytest.mark.parametrize("name", IN_A_ROUND)
def test_a_round_plays_on_to_its_result_and_a_new_deal(upgraded, name):
    stored = TABLES[name]
    cards, out = stored["cards"], stored.get("out", [])
    imposters = odd_ones_out(cards)
    with reopen(upgraded, stored) as table:
        for player in stored.get("phone", {}).get("pins", []):
            assert table.card(player, pin="9999") is None
        assert table.cards() == cards
        if "hint" in stored:
            assert missing([stored["hint"]], table.card(imposters[0])) == []

        if "ballots" in stored:
            finish_vote(table, stored, imposters[0])
            out = imposters
        table.catch(imposters, out)
        assert table.scores == after_catching(imposters, stored["scores"])

        table.do("start_round")
        assert table.phase == "dealing"
        if "" in cards.values():  # Classic, or Mr White: the options have lasted too.
            dealt = table.cards()
            assert "" in dealt.values()
            assert len(odd_ones_out(dealt)) == len(imposters)


@pytest.mark.parametrize("name", BETWEEN_ROUNDS)
def test_a_game_between_rounds_plays_another(upgraded, name):
    stored = TABLES[name]
    scores = stored["scores"]
    with reopen(upgraded, stored) as table:
        if table.phase != "lobby":
            assert table.scores == scores
        if table.phase == "podium":
            scores = dict.fromkeys(scores, 0)

        table.do("start_round")
        cards = table.cards()
        if "pairs" in stored:
            assert sorted(set(cards.values())) in stored["pairs"]
        for sitting_out in table.ids.keys() - table.cast:
            assert table.card(sitting_out) is None
        table.catch(odd_ones_out(cards))
        assert table.scores == after_catching(odd_ones_out(cards), scores)


def test_a_half_approved_claim_goes_through_and_a_removed_player_stays_out(upgraded):
    claim = CONTENTS["claim"]
    with Room(upgraded.url, **claim["room"]) as room:

        def card_for(cookie):
            with browser(upgraded.url, cookie) as phone:
                return phone.post(f"{room.path}card/", step=room.step)

        assert card_for(claim["claimant"]).status_code != 200
        room.do("answer_claim", by="Ben", claim=claim["serial"], approve=True)
        assert word_on(card_for(claim["claimant"]).text) == claim["card"]
        assert card_for(claim["lost"]).status_code != 200

        with browser(upgraded.url, claim["removed"], "Farah") as removed:
            removed.join(room.host.code)
            assert removed.get(f"{room.path}poll/").status_code == 403


def test_custom_words_and_a_losers_pair_are_dealt_without_repeats(upgraded):
    stored = CONTENTS["custom_words"]
    with OnePhone(upgraded.url, **stored["game"]) as game:
        game.do("start_round")
        assert next_pairs(game, len(undealt(stored))) == undealt(stored)
    cookie = stored["game"]["cookie"]
    with browser(upgraded.url, cookie) as phone:
        [my_words] = re.findall(r'name="lists" value="([\w-]+)"', phone.get("/play/setup/").text)
    with OnePhone.start(upgraded.url, cookie, game.cast, lists=my_words) as new_game:
        assert next_pairs(new_game, len(stored["pairs"])) == sorted(stored["pairs"])


def test_custom_words_have_become_a_list(upgraded):
    stored = CONTENTS["custom_words"]
    with browser(upgraded.url, stored["game"]["cookie"]) as phone:
        index = phone.get("/lists/").text
        [address] = re.findall(r'href="(/lists/[\w-]{36}/)"', index)
        words = [word for pair in stored["pairs"] for word in pair]
        assert missing(["My words", *words], phone.get(address).text) == []


def test_a_new_game_first_deals_the_pairs_that_its_browser_has_not_had(upgraded):
    stored = CONTENTS["camping"]
    names = ["Ana", "Ben", "Cleo"]
    with OnePhone.start(upgraded.url, stored["cookie"], names, packs="en/camping") as game:
        assert next_pairs(game, len(undealt(stored))) == undealt(stored)


def test_an_editors_own_packs_and_their_statistics_are_kept(editor):
    pairs, camping = exported(editor), rows_of((FOLDER / "camping.csv").read_text("utf-8"))
    assert only(camping[0], [pairs[address_of(row)] for row in camping]) == camping
    assert pairs["huerto", "Limón", "Lima"]["language"] == "es"
    assert editor.get("/words/camping/").status_code == 200

    for word in CONTENTS["plays"]:
        assert "👍 1" in editor.get(f"{WORDS}/pair/", params={"q": word}).text


def test_edits_outlast_todays_built_in_packs_and_can_be_undone(editor):
    def edits():
        pairs = exported(editor)
        assert len(pairs) > 1000
        assert "Beasts" in {row["pack"] for row in pairs.values()}
        return {
            "edit": pairs["food", "Pizza", "Burger"]["hint"] == "Friday night treat",
            "retirement": pairs["food", "Pancake", "Waffle"]["retired"] == "yes",
            "deletion": ("food", "Taco", "Burrito") not in pairs,
            "pack_deletion": all(slug != "animaux" for slug, *_words in pairs),
        }

    assert edits() == dict.fromkeys(EDITOR["changes"], True)
    for name, change in EDITOR["changes"].items():
        changes = f"{WORDS}/historical{'pack' if name == 'pack_deletion' else 'pair'}/"
        by_editor = editor.get(changes, params={"history_user__id__exact": EDITOR["id"]})
        assert f'name="_selected_action" value="{change}"' in by_editor.text
        editor.post(changes, action="undo_selected", _selected_action=change)
    assert edits() == dict.fromkeys(EDITOR["changes"], False)


@pytest.mark.django_db
@pytest.mark.parametrize("extension", ["csv", "tsv", "xlsx", "json", "txt"])
def test_an_export_imports_whole(extension, tmp_path):
    call_command("import_words", str(FOLDER / f"camping.{extension}"))
    call_command("export_words", "--pack=Camping", f"--output={tmp_path / 'again.csv'}")
    before = rows_of((FOLDER / "camping.csv").read_text("utf-8"))
    after = rows_of((tmp_path / "again.csv").read_text("utf-8"))
    columns = ["word_a", "word_b", "hint"] if extension == "txt" else before[0]
    assert only(columns, after) == only(columns, before)
