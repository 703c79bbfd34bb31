import gzip
from urllib.request import urlopen

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.db import OperationalError

from config.server.handler import PooledHandler
from config.site import page_cache
from tests.game.phone import make_pack
from wordpacks.pages import views

pytestmark = pytest.mark.django_db(transaction=True)


class Front:
    """One process's cache before the real handler. `passed` has what it could not answer."""

    def __init__(self):
        self.passed, handler = [], PooledHandler()

        async def django(scope, receive, send):
            self.passed.append(scope)
            await handler(scope, receive, send)

        self.cache = page_cache.PageCache(django)

    @async_to_sync
    async def ask(self, path, method="GET", **headers):
        named = {"host": "localhost", **headers}.items()
        encoded = [(name.replace("_", "-").encode(), value.encode()) for name, value in named]
        path, _, query = path.partition("?")
        scope = {"type": "http", "scheme": "http", "method": method, "path": path}
        scope |= {"query_string": query.encode(), "headers": encoded}
        visit = ApplicationCommunicator(self.cache, scope)
        await visit.send_input({"type": "http.request"})
        response = await visit.receive_output(30) | await visit.receive_output(30)
        await visit.wait(30)
        return response

    def get(self, path, **headers):
        return self.ask(path, **headers)["body"]


@pytest.fixture
def front(transactional_db):
    return Front()


@pytest.fixture(autouse=True)
def food(transactional_db):
    return make_pack("food", "Pancake/Waffle", "Tea/Coffee")


@pytest.mark.parametrize("path", ["/rules/", "/es/words/", "/words/food/", "/sitemap.xml"])
def test_a_page_is_rendered_once_whoever_asks_and_whatever_junk_they_add(front, path):
    first = front.ask(f"{path}?utm=personal", cookie="browser=personal", accept_language="de")
    assert first["status"] == 200
    assert "personal" not in f"{first} {front.passed}"
    assert front.ask(f"{path}?page=junk&x=1") == front.ask(path, "HEAD") == first
    assert len(front.passed) == 1


def test_each_language_host_encoding_and_page_number_has_its_own_copy(front, monkeypatch):
    monkeypatch.setattr(views, "PAIRS_PER_PAGE", 1)
    assert b'<html lang="en">' in front.get("/rules/")
    assert b'<html lang="es">' in front.get("/es/rules/")
    assert b"//other.test/rules/" in front.get("/rules/", host="other.test")
    assert gzip.decompress(front.get("/rules/", accept_encoding="gzip")) == front.get("/rules/")
    assert b"Coffee" not in front.get("/words/food/")
    assert b"Coffee" in front.get("/words/food/?page=2")


@pytest.mark.parametrize(
    "path", ["/", "/es/", "/generator/", "/words/food/print/", "/words/?q=tea", "/words/missing/"]
)
def test_what_is_personal_random_or_missing_is_never_kept(front, path):
    front.get(path)
    front.get(path)
    assert len(front.passed) == 2


def test_an_editors_change_shows_in_every_process(front, food, monkeypatch):
    monkeypatch.setattr(page_cache, "VERSION_TRUSTED_SECONDS", 0)
    processes = [front, Front()]
    assert all(b"Waffle" in process.get("/words/food/") for process in processes)
    food.pairs.filter(word_b="Waffle").update(word_b="Crumpet")
    assert all(b"Crumpet" in process.get("/words/food/") for process in processes)
    food.is_draft = True
    food.save()
    assert [process.ask("/words/food/")["status"] for process in processes] == [404, 404]


def test_the_page_that_was_asked_for_longest_ago_makes_room(front, monkeypatch):
    size = len(front.get("/rules/", host="a")) + page_cache.BYTES_BESIDE_BODY
    monkeypatch.setattr(page_cache, "MAX_BYTES", size * 2.5)
    for host in "bacab":
        front.get("/rules/", host=host)
    assert [dict(scope["headers"])[b"host"] for scope in front.passed] == [b"a", b"b", b"c", b"b"]


def test_nothing_is_kept_while_the_librarys_version_cannot_be_read(front, monkeypatch):
    def fail():
        raise OperationalError

    monkeypatch.setattr(page_cache, "library_version", fail)
    assert front.get("/words/") == front.get("/words/")
    assert len(front.passed) == 2


def test_without_cookies_the_home_page_reads_only_its_topics(client, django_assert_num_queries):
    client.get("/")
    client.cookies.clear()
    with django_assert_num_queries(1):
        assert client.get("/").status_code == 200


def test_the_real_site_leaves_a_junk_query_out_of_a_shared_page(site):
    with urlopen(f"{site.url}/rules/?utm=personal") as response:
        page = response.read()
    assert b"next=%2Frules%2F" in page
    assert b"personal" not in page


def test_a_pack_is_kept_once_for_each_region(front):
    make_pack("birds", "Budgie/Parrot", "Crow/Raven").pairs.filter(word_a="Budgie").update(
        region="uk"
    )
    for language, has_it in (("en-GB", True), ("en", False), ("en-IE", True), ("en-US", False)):
        assert (b"Budgie" in front.get("/words/birds/", accept_language=language)) == has_it
    assert len(front.passed) == 2
    assert b"language=en&amp;region=" not in front.get("/words/birds/?region=nowhere")
    asked = front.get("/words/birds/?region=uk")
    assert b"Budgie" in asked
    assert b"language=en&amp;region=uk" in asked
