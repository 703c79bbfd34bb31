import socket

import httpx
import pytest
from django.conf import settings
from django.urls import reverse


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/healthz", settings.MAX_BODY_SIZE),
        ("/play/words/", settings.MAX_LIST_BODY_SIZE),
        ("/admin/login/", settings.MAX_ADMIN_BODY_SIZE),
    ],
)
def test_a_body_may_reach_its_limit_but_not_pass_it(site, path, limit):
    # Django's own answer to a POST without a CSRF token.
    assert httpx.post(site.url + path, content=b"x" * limit).status_code == 403
    refusal = httpx.post(site.url + path, content=b"x" * (limit + 1))
    assert refusal.status_code == 413
    assert f"{limit // 1024} KB" in refusal.text


@pytest.mark.parametrize("cookie", ["", "upload_permit=editor:1abc:forged"])
def test_the_import_page_takes_no_large_body_from_a_stranger(site, cookie):
    body, url = (
        b"x" * (settings.MAX_ADMIN_BODY_SIZE + 1),
        site.url + reverse("admin:wordpacks_import"),
    )
    assert httpx.post(url, content=body, headers={"Cookie": cookie}).status_code == 413


def test_a_body_of_undeclared_length_has_the_same_limit(site):
    assert httpx.post(f"{site.url}/healthz", content=iter([b"x" * 1024] * 300)).status_code == 413


def test_an_oversized_body_is_refused_before_any_of_it_is_sent(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as phone:
        phone.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n")
        assert phone.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    ("parameter", "status"), [("charset=UTF-8", 200), ("charset=hex", 400), ("a*=x'y'%ff", 400)]
)
def test_a_content_type_that_django_cannot_read_is_a_bad_request(site, parameter, status):
    headers = {"Content-Type": f"text/plain; {parameter}"}
    assert httpx.get(f"{site.url}/words/?q=a", headers=headers).status_code == status


@pytest.mark.parametrize("root", [b"/elsewhere", b"\xff"])
def test_a_visitor_cannot_move_the_links_on_a_page(site, root):
    page = httpx.get(f"{site.url}/rules/", headers={"Daphne-Root-Path": root})
    assert page.is_success
    assert '"/elsewhere' not in page.text
