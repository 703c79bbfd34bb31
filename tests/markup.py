"""Reading a response as a browser would."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.elements = []
        self.text = ""
        self.feed(response.text)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.elements.append((tag, attributes))
        if tag == "select":
            self._select = attributes
        elif tag == "option":
            # To a form, an option is the same as a radio button, and it is found as one too.
            ticked = {"checked": None} if "selected" in attributes else {}
            self.elements.append(("input", self._select | attributes | ticked | {"type": "radio"}))

    def handle_data(self, data):
        self.text += data

    def find(self, tag, /, **wanted):
        """The attributes of each `tag` that has the wanted ones."""
        return [a for name, a in self.elements if name == tag and wanted.items() <= a.items()]
