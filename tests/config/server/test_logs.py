import logging
import re
import sys

import httpx
import pytest

from config.server.logs import LineFormatter
from harness.waiting import wait_until
from tests.services.redis import TLSRedis


def line(message, *arguments, exc_info=None):
    record = logging.LogRecord("rooms", logging.ERROR, "", 0, message, arguments, exc_info)
    return LineFormatter().format(record).partition(" ")[2]


def test_an_exception_is_logged_by_type_and_place_but_not_by_text():
    try:
        {}["Pizza"]
    except KeyError as error:
        text = line("Exception inside application: %s", error, exc_info=sys.exc_info())
    expected = r"ERROR rooms Exception inside application: KeyError \| KeyError at \S+logs\.py:\d+"
    assert re.fullmatch(expected, text)


@pytest.mark.parametrize(
    ("path", "logged"), [("/a\nERROR forged", "/a"), ("/a\r\x1b[2J\u2028", "/a??[2J?")]
)
def test_an_event_never_takes_more_than_one_line(path, logged):
    assert line("GET %s", path) == f"ERROR rooms GET {logged}"


def test_a_request_is_logged_without_its_query_cookies_or_body(site):
    httpx.post(
        f"{site.url}/admin/login/?word=Quokka",
        headers={"Cookie": "token=Quokka"},
        data={"pin": "Quokka"},
    )
    wait_until(lambda: re.search(r"INFO config\.requests POST /admin/login/ 403 \d+ms", site.log))
    assert "Quokka" not in site.log


def test_a_failed_rediss_connection_is_logged_with_its_cause(new_site, tmp_path):
    with TLSRedis(tmp_path) as redis:
        site = new_site(REDIS_URL=f"rediss://:hunter2@127.0.0.1:{redis.port}/0")
        assert httpx.get(f"{site.url}/healthz").status_code == 503
        wait_until(lambda: re.search(r"layer is unreachable.*certificate verify failed", site.log))
    assert "hunter2" not in site.log
