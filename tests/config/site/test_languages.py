import pytest

from tests.markup import Page

pytestmark = pytest.mark.django_db

SPANISH = {"Accept-Language": "es-MX,es;q=0.9,en;q=0.5"}
# Like a game or a room, it has one address in every language.
UNPREFIXED = "/play/setup/"


def language_of(response):
    assert Page(response).find("html")[0]["lang"].startswith(response["Content-Language"])
    return response["Content-Language"]


def switcher_link(response, language):
    return Page(response).find("a", lang=language)[0]["href"]


@pytest.mark.parametrize(
    ("path", "language"),
    [("/rules/", "en"), ("/es/rules/", "es"), ("/fr/", "fr"), ("/de/words/", "de")],
)
def test_a_public_page_speaks_the_language_of_its_address(client, path, language):
    client.cookies["django_language"] = "fr"
    response = client.get(path, headers=SPANISH)
    assert (response.status_code, language_of(response)) == (200, language)


def test_a_first_visit_follows_the_browsers_language(client):
    response = client.get("/?from=poster", headers=SPANISH)
    assert response.url == "/es/?from=poster"
    assert "Accept-Language" in response["Vary"]


@pytest.mark.parametrize("header", ["pt", "pt-BR", "pt-PT,en;q=0.5"])
def test_any_portuguese_gets_brazils(client, header):
    assert client.get("/", headers={"Accept-Language": header}).url == "/pt-br/"


@pytest.mark.parametrize("header", ["en-GB", "ja", "", "*", ";;q=,", "x" * 5000])
def test_any_other_first_visit_gets_english_and_no_language_cookie(client, header):
    response = client.get("/", headers={"Accept-Language": header})
    assert (response.status_code, language_of(response)) == (200, "en")
    assert "django_language" not in response.cookies


def test_a_choice_outweighs_the_browsers_language(client):
    client.get("/language/en/")
    assert client.get("/", headers=SPANISH).status_code == 200


def test_the_english_home_page_can_be_reached_with_cookies_off(client):
    response = client.get("/", headers={**SPANISH, "Referer": "http://testserver/es/"})
    assert (response.status_code, language_of(response)) == (200, "en")


def test_a_game_follows_the_cookie_and_then_the_browser(client):
    assert language_of(client.get(UNPREFIXED, headers=SPANISH)) == "es"
    client.cookies["django_language"] = "de"
    assert language_of(client.get(UNPREFIXED, headers=SPANISH)) == "de"
    client.cookies["django_language"] = "nonsense"
    assert language_of(client.get(UNPREFIXED, headers=SPANISH)) == "es"


@pytest.mark.parametrize("path", ["/rules/", "/es/", "/de/words/", "/es/nope/"])
def test_reading_a_page_in_another_language_changes_nobodys_choice(client, path):
    french = {"Accept-Language": "fr"}
    assert "django_language" not in client.get(path, headers=french).cookies
    assert language_of(client.get(UNPREFIXED, headers=french)) == "fr"


@pytest.mark.parametrize(
    ("path", "is_regional"), [("/rules/", False), ("/es/words/", True), ("/words/food/", True)]
)
def test_a_public_page_is_the_same_for_every_visitor_of_a_region(client, packs, path, is_regional):
    """No cookie changes it. A crawler names no region, and caches are told that a browser may."""
    plain = client.get(path)
    client.get("/language/fr/")
    response = client.get(path, headers={"Accept-Language": "de"})
    assert (response.text, response.cookies) == (plain.text, {})
    varies_by = {"Cookie", "Accept-Language"} & set(response.get("Vary", "").split(", "))
    assert varies_by == ({"Accept-Language"} if is_regional else set())


@pytest.mark.parametrize("path", ["/es/words/", "/words/food/", "/words/food/?region=uk"])
def test_a_region_changes_neither_a_pages_language_nor_its_address(client, packs, path):
    pages = [client.get(path, headers={"Accept-Language": tag}) for tag in ("es-ES", "en-GB", "")]
    assert len({language_of(page) for page in pages}) == 1
    addresses = {Page(page).find("link", rel="canonical")[0]["href"] for page in pages}
    assert addresses == {"http://testserver" + path.partition("?")[0]}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_switcher_works_on_a_missing_page(client, language):
    response = client.get(switcher_link(client.get("/es/nope/"), language), follow=True)
    assert (response.status_code, language_of(response)) == (404, language)


def test_the_offline_page_has_no_switcher_for_it_could_not_work(client):
    assert not Page(client.get("/offline/")).find("a", lang="fr")


@pytest.mark.parametrize(
    ("start", "language", "end"),
    [
        ("/rules/", "fr", "/fr/rules/"),
        ("/de/words/?q=a%26b", "en", "/words/?q=a%26b"),
        ("/es/", "en", "/"),
        (f"{UNPREFIXED}?pack=food", "de", f"{UNPREFIXED}?pack=food"),
        ("/words/food/", "es", "/es/words/food/"),
        ("/es/words/tapas/", "en", "/words/"),
        ("/words/food/print/", "fr", "/fr/words/"),
    ],
)
def test_the_switcher_returns_to_the_same_page(client, packs, start, language, end):
    response = client.get(switcher_link(client.get(start), language), follow=True)
    assert response.redirect_chain == [(end, 302)]
    assert (response.status_code, language_of(response)) == (200, language)


def test_the_switcher_on_a_forms_answer_returns_to_the_form(client):
    client.handler.enforce_csrf_checks = True
    answer = client.post("/play/start/", headers={"Referer": f"http://testserver{UNPREFIXED}"})
    assert client.get(switcher_link(answer, "fr")).url == UNPREFIXED


@pytest.mark.parametrize(
    "target",
    ["https://example.org/", "//example.org", "/\\example.org", "/es//example.org", "rules", ""],
)
def test_the_switcher_never_leaves_the_site(client, target):
    assert client.get("/language/en/", {"next": target}).url in {"/", "/es//example.org"}


@pytest.mark.parametrize("target", ["/\n/x", "/\0", "/" + "é" * 9000])
def test_the_switcher_survives_an_odd_address(client, target):
    assert client.get("/language/en/", {"next": target}).status_code == 302


@pytest.mark.parametrize("path", ["/language/xx/", "/en/rules/", "/xx/", "/es/play/setup/"])
def test_an_unknown_language_or_a_prefixed_game_is_not_found(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("path", ["/rules", "/es", "/fr/rules"])
def test_a_missing_final_slash_is_added_whatever_the_visitors_language(client, path):
    assert client.get(path, headers={"Accept-Language": "de"}).url == f"{path}/"


def test_the_admin_stays_in_english(client):
    assert language_of(client.get("/admin/login/", headers=SPANISH)) == "en"
