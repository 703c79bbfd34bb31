import pytest

from feedback import legal
from feedback.models import LegalNotice
from tests.markup import Page

ADD = "/admin/feedback/legalnotice/add/"


@pytest.fixture
def write(boss, django_capture_on_commit_callbacks, monkeypatch):
    monkeypatch.setattr(legal, "_is_written", False)

    def write(language, text):
        with django_capture_on_commit_callbacks(execute=True):
            return boss.post(ADD, {"language": language, "text": text})

    return write


def test_there_is_no_page_and_no_link_until_the_owner_writes_one(client, write):
    assert client.get("/legal/").status_code == 404
    assert "/legal/" not in client.get("/de/rules/").text
    write("en", "<b>Example Ltd\r\n1 High Street\r\n\r\nowner@example.org")
    assert 'href="/de/legal/"' in client.get("/de/rules/").text
    page = client.get("/de/legal/").text
    assert "<p>&lt;b&gt;Example Ltd<br>1 High Street</p>" in page
    assert 'href="mailto:owner@example.org"' in page


def test_each_language_can_have_its_own(client, write):
    write("de", "Beispiel")
    assert "Beispiel" in Page(client.get("/fr/legal/")).text
    write("en", "Example Ltd")
    assert "Example Ltd" in Page(client.get("/fr/legal/")).text
    assert "Beispiel" in Page(client.get("/de/legal/")).text


def test_a_notice_beyond_the_limit_is_refused(write):
    assert "at most 20000 characters" in write("en", "x" * (LegalNotice.MAX_LENGTH + 1)).text


def test_an_editor_cannot_write_it(staff):
    assert staff.get(ADD).status_code == 403
