import httpx

from harness.site import Site
from harness.waiting import wait_until


def test_a_process_deletes_expired_games_and_rooms_from_its_first_request_on(new_data_dir):
    site = Site(new_data_dir())
    site.shell(
        "long_ago = '2020-01-01T00:00Z';"
        "Room.objects.create(code='CCCCCC', used_at=long_ago);"
        "PhoneGame.objects.create(used_at=long_ago)"
    )
    with site:
        httpx.get(f"{site.url}/healthz")
        both = "SELECT state FROM rooms_room UNION ALL SELECT state FROM game_phonegame"
        wait_until(lambda: not site.sql(both))
