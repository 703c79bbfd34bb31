"""A browser without JavaScript that keeps lists."""

import html
import re
from urllib.parse import urlsplit

from game.storage import lists
from tests.game.phone import Phone
from tests.markup import Page
from wordpacks.models import WordList


class Editor:
    """The list form, as one response shows it."""

    def __init__(self, client, response):
        self.client, self.response = client, response
        page = Page(response)
        self.text, self.action = page.text, page.find("form", method="post")[0]["action"]
        sent = [i for i in page.find("input") if i.get("type") != "radio" or "checked" in i]
        self.fields = {i["name"]: i.get("value", "") for i in sent if "name" in i}
        self.words = html.unescape(re.search(r">\n([^<]*)</textarea>", response.text)[1])

    def send(self, **fields):
        return self.client.post(self.action, {**self.fields, "words": self.words, **fields})

    def save(self, **fields):
        response = self.send(**fields)
        assert response.status_code == 302, Page(response).text
        return response

    def again(self, **fields):
        """Send the form, expecting it back."""
        return Editor(self.client, self.send(**fields))


class Owner(Phone):
    def open(self, address="/lists/new/"):
        return Editor(self.client, self.client.get(address))

    def make(self, words="Otter / Beaver", name="Rivers"):
        return WordList.objects.get(pk=self.open().save(name=name, words=words).url.split("/")[2])

    def edit(self, word_list):
        return self.open(f"/lists/{word_list.pk}/edit/")

    def link(self, word_list, which="share"):
        [field] = Page(self.client.get(f"/lists/{word_list.pk}/")).find("input", id=f"{which}-link")
        return urlsplit(field["value"])._replace(scheme="", netloc="").geturl()

    def act(self, word_list, action):
        return self.client.post(f"/lists/{word_list.pk}/{action}/", follow=True)


def use_link(client, word_list, action, **fields):
    return client.post(f"/lists/shared/{action}/?key={word_list.share_key}", fields)


def entries(word_list):
    return lists.entries_of(WordList.objects.get(pk=word_list.pk))


def lines(word_list):
    return [" / ".join(filter(None, (*entry.words, entry.hint))) for entry in entries(word_list)]
