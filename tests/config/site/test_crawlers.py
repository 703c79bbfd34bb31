import json
import re
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest
from django.test import Client

from config.site.crawlers import PAGES
from scripts.draw_previews import pictures
from tests.markup import Page
from wordpacks.languages import LANGUAGES
from wordpacks.models import Pack

pytestmark = pytest.mark.usefixtures("packs")

SITE = "http://testserver"


def sitemap(client, **headers):
    root = ElementTree.fromstring(client.get("/sitemap.xml", headers=headers).content)
    return {
        url.find("{*}loc").text: {
            link.get("hreflang"): link.get("href") for link in url.findall("{*}link")
        }
        for url in root
    }


def structured_data(response):
    [data] = re.findall('<script type="application/ld\\+json">([^<]*)</script>', response.text)
    return json.loads(data)


def test_the_sitemap_lists_each_page_in_each_language_and_no_draft(client):
    listed = sitemap(client, accept_language="de")
    packs = {f"{SITE}/words/food/", f"{SITE}/es/words/food/", f"{SITE}/es/words/tapas/"}
    assert packs <= set(listed)
    assert len(listed) == len(PAGES) * len(LANGUAGES) + len(packs)


def test_every_listed_page_agrees_with_the_sitemap_about_its_addresses(client):
    for location, alternates in sitemap(client).items():
        client.cookies.clear()
        page = Page(response := client.get(location, {"utm_source": "chat"}))
        data = structured_data(response)
        assert (data["@context"], data["url"]) == ("https://schema.org", location)
        assert data["inLanguage"] == response["Content-Language"]
        assert [link["href"] for link in page.find("link", rel="canonical")] == [location]
        assert {a["hreflang"]: a["href"] for a in page.find("link", rel="alternate")} == alternates
        assert not page.find("meta", name="robots")


def test_every_english_page_has_a_title_and_description_of_its_own(client):
    pages = [
        Page(client.get(url)) for url, links in sitemap(client).items() if url == links.get("en")
    ]
    for tag in ("og:title", "og:description"):
        texts = {page.find("meta", property=tag)[0]["content"] for page in pages}
        assert len(texts - {""}) == len(pages)


def test_a_preview_quotes_a_packs_name_as_text(client):
    name = 'Fish & "<b>chips</b>"'
    Pack.objects.filter(slug="food").update(name=name, description=name)
    page = Page(client.get("/words/food/"))
    assert name in page.find("meta", property="og:title")[0]["content"]
    assert page.find("meta", property="og:description")[0]["content"].endswith(name)
    assert name in structured_data(client.get("/words/food/"))["name"]


def test_links_for_other_sites_use_the_public_url(client, settings):
    settings.PUBLIC_URL = "https://imposter.example"
    page = Page(client.get("/es/rules/"))
    assert page.find("link", rel="canonical")[0]["href"] == "https://imposter.example/es/rules/"
    assert page.find("meta", property="og:image")[0]["content"].startswith(settings.PUBLIC_URL)
    assert all(url.startswith(settings.PUBLIC_URL) for url in sitemap(client))


@pytest.mark.parametrize(
    "path",
    ["/play/setup/", "/r/new/", "/offline/", "/words/?q=a", "/words/food/print/", "/words/x/"],
)
def test_games_rooms_and_passing_pages_are_not_indexed(client, path):
    page = Page(client.get(path))
    assert page.find("meta", name="robots", content="noindex")
    assert not page.find("link", rel="canonical")


def test_robots_may_preview_a_room_but_not_crawl_the_admin(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.can_fetch("Twitterbot", "/r/ABCD/")
    assert not robots.can_fetch("Twitterbot", "/admin/")
    assert robots.site_maps() == [f"{SITE}/sitemap.xml"]


def test_a_rooms_link_previews_as_an_invitation(client):
    Pack.objects.get(language="en", slug="food").pairs.create(word_a="Tea", word_b="Coffee")
    link = client.post("/r/new/", {"name": "Ana"}).url
    page = Page(Client().get(link))
    assert "invited" in page.find("meta", property="og:title")[0]["content"]
    assert page.find("meta", property="og:url")[0]["content"] == SITE + link
    assert page.find("meta", name="robots", content="noindex")


def test_a_pack_is_placed_under_the_word_packs(client):
    trail = structured_data(client.get("/es/words/food/"))["breadcrumb"]["itemListElement"]
    paths = ["/es/", "/es/words/", "/es/words/food/"]
    assert [(step["position"], step["item"]) for step in trail] == [
        (place, SITE + path) for place, path in enumerate(paths, start=1)
    ]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/", "imposter game"),
        ("/words/", "imposter game words"),
        ("/words/food/", "imposter game words"),
        ("/online/", "play the imposter game online"),
        ("/es/", "juego del impostor"),
        ("/fr/kids/", "jeu de l’imposteur"),
        ("/de/classroom/", "imposter-spiel"),
        ("/pt-br/drawing/", "jogo do impostor"),
        ("/it/video-call/", "gioco dell’impostore"),
    ],
)
def test_titles_and_headings_say_what_people_search_for(client, path, words):
    text = client.get(path).text.lower()
    for tag in ("title", "h1"):
        assert words in re.search(f"<{tag}>(.*?)</{tag}>", text)[1]


def test_a_preview_shows_the_pack_or_else_the_language(client):
    def picture(path):
        return Page(client.get(path)).find("meta", property="og:image")[0]["content"]

    Pack.objects.filter(language="en", slug="food").update(name="Food")
    assert picture("/words/food/") == f"{SITE}/static/img/previews/en/food.jpg"
    assert picture("/es/words/tapas/") == picture("/es/") == f"{SITE}/static/img/previews/es.jpg"


def test_every_language_and_built_in_pack_has_a_preview_of_its_own():
    paths = [path for path, _language, _pack in pictures()]
    assert len(set(paths)) == len(paths)
    assert [path for path in paths if not path.exists()] == [], "Run scripts/draw_previews.py."
