import re
from contextlib import ExitStack

import httpx
import psutil
import pytest
from django.conf import settings

from harness.site import Site
from tests.services.caddy import Caddy

COUNTS = """SELECT
    (SELECT count(*) FROM django_migrations),
    (SELECT count(*) FROM wordpacks_pack),
    (SELECT count(*) FROM wordpacks_pair)
"""


def test_processes_that_start_together_on_postgresql_set_it_up_once(deployment, site):
    assert deployment.sites[0].sql(COUNTS) == site.sql(COUNTS)


def test_processes_that_start_together_on_an_empty_folder_set_it_up_once(tmp_path, site):
    together = [Site(tmp_path), Site(tmp_path)]
    with ExitStack() as running:
        for each in together:
            each.launch()
            running.callback(each.stop)
        for each in together:
            each.wait_until_ready()
            assert httpx.get(f"{each.url}/admin/login/").is_success
    assert together[0].sql(COUNTS) == site.sql(COUNTS)


def test_an_https_public_url_is_all_that_the_deployment_checks_need(tmp_path):
    site = Site(tmp_path, IMPOSTER_PUBLIC_URL="https://imposter.example.org")
    report = site.manage("check", "--deploy", "--fail-level=DEBUG").stdout
    assert report == "System check identified no issues (2 silenced).\n"


def test_pages_come_with_hsts_secure_cookies_and_their_static_files(visitor):
    page = visitor.get("/admin/login/")
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert page.cookies
    assert all(cookie.secure for cookie in page.cookies.jar)
    assert visitor.get(re.search(r"/static/\S+\.css", page.text)[0]).is_success


def test_plain_http_is_sent_to_https_except_for_a_health_check(deployment):
    process = deployment.sites[0].url
    for url in (f"http://127.0.0.1:{deployment.plain_port}", process):
        assert httpx.get(f"{url}/rules/").headers["Location"].startswith("https://")
    assert httpx.get(f"{process}/healthz").is_success


def test_another_host_name_gets_no_page(visitor):
    assert visitor.get("/rules/", headers={"Host": "example.org"}).text == ""


def test_the_site_sees_the_address_that_the_proxy_saw(deployment, visitor):
    token = visitor.get("/admin/login/").cookies["csrftoken"]
    visitor.post(
        "/admin/login/",
        data={"username": "nobody", "password": "wrong", "csrfmiddlewaretoken": token},
        headers={"Origin": deployment.url, "X-Forwarded-For": "192.0.2.1"},
    )
    assert deployment.sites[0].sql("SELECT host(ip_address) FROM axes_accessattempt") == [
        ("127.0.0.1",)
    ]


def test_the_proxy_lets_a_large_body_into_the_admin_only(visitor):
    body = b"x" * 6_000_000
    assert visitor.post("/admin/login/", content=body).status_code == 403
    assert visitor.post("/", content=body).status_code == 413


def test_the_tests_proxy_listens_on_loopback_only(deployment):
    sockets = psutil.Process(deployment.process.pid).net_connections()
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}


@pytest.mark.parametrize(("cdn", "seen"), [("127.0.0.1 ::1", "192.0.2.7"), ("::1", "127.0.0.1")])
def test_only_the_cdn_may_say_who_the_visitor_is(new_site, tmp_path, cdn, seen):
    caddy = Caddy(tmp_path, IMPOSTER_CDN=cdn)
    site = new_site(IMPOSTER_PUBLIC_URL=caddy.url, IMPOSTER_PROXY_HOPS="2")
    caddy.sites = [site]
    with caddy, httpx.Client(base_url=caddy.url, verify=caddy.tls, timeout=30) as visitor:
        token = visitor.get("/admin/login/").cookies["csrftoken"]
        visitor.post(
            "/admin/login/",
            data={"username": "nobody", "password": "wrong", "csrfmiddlewaretoken": token},
            headers={"Origin": caddy.url, "X-Forwarded-For": "192.0.2.1, 192.0.2.7"},
        )
    assert site.sql("SELECT ip_address FROM axes_accessattempt") == [(seen,)]


def test_while_the_site_is_down_the_proxy_shows_our_page_and_logs_no_key(tmp_path):
    caddy = Caddy(tmp_path)
    caddy.sites = [Site(tmp_path)]
    with caddy, httpx.Client(base_url=caddy.url, verify=caddy.tls, timeout=30) as visitor:
        page = visitor.get("/lists/1/edit/?key=Quokka", headers={"If-None-Match": "*"})
        answer = visitor.post("/r/new/", data={"name": "Ann"})
    assert (page.status_code, answer.status_code) == (502, 502)
    assert page.text == answer.text
    assert set(re.findall(r'<p lang="(.+?)"', page.text)) == dict(settings.LANGUAGES).keys()
    assert page.headers["Cache-Control"] == "no-store"
    # By this the service worker knows to offer play without signal instead.
    assert "Content-Language" not in page.headers
    assert "Quokka" not in caddy.log
