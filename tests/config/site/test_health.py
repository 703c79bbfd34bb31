import httpx

from harness.players import Party
from harness.ports import free_port
from harness.waiting import wait_until

WELL = (200, {"database": "ok", "channel_layer": "ok"})


def health(site):
    response = httpx.get(f"{site.url}/healthz", timeout=30)
    return response.status_code, response.json()


def test_a_site_with_no_services_is_healthy(site):
    assert health(site) == WELL


def test_probes_are_answered_whatever_their_host_header(new_site):
    site = new_site(IMPOSTER_PUBLIC_URL="https://imposter.example.org")
    for path, status in {"/healthz": 200, "/livez": 200, "/rules/": 400}.items():
        assert httpx.get(site.url + path, headers={"Host": "10.1.2.3:8000"}).status_code == status
    assert site.sql("SELECT * FROM django_session") == []


def test_it_names_the_service_that_is_down_and_recovers_with_it(
    new_site, postgresql, database_url, redis
):
    site = new_site(DATABASE_URL=database_url, REDIS_URL=redis.url)
    assert health(site) == WELL

    redis.stop()
    assert health(site) == (503, {"database": "ok", "channel_layer": "down"})
    assert httpx.get(f"{site.url}/livez").text == "ok\n"
    redis.start()

    postgresql.stop()
    assert health(site) == (503, {"database": "down", "channel_layer": "ok"})
    postgresql.start()
    wait_until(lambda: health(site) == WELL)


def test_metrics_are_on_a_port_of_their_own_and_not_on_the_site(new_site):
    port = free_port()
    site = new_site("--metrics-port", str(port))
    with Party(site.url, size=3) as party:
        party.play_to("dealing")
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics").text.splitlines()
    # Two joined, and the host dealt.
    expected = {"imposter_rooms 1.0", "imposter_sockets 3.0", "imposter_command_seconds_count 3.0"}
    assert expected <= set(metrics)
    assert httpx.get(f"{site.url}/metrics").status_code == 404
