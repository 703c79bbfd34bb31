"""Counts the work that normalising and matching text takes, so that no test needs a clock."""

import re
import sys
import unicodedata
from itertools import groupby

import regex

APPS = ("config.", "feedback.", "game.", "rooms.", "wordpacks.")
_real_normalize = unicodedata.normalize
_FLAG_RUN = re.compile("[\U0001f1e6-\U0001f1ff]+")


def awkward(length):
    """Half combining marks, in an order that needs sorting, and half flags."""
    return "a" + "\u0301\u0316" * (length // 4) + "🇩🇪" * (length // 4)


class TextWork:
    """A character costs one step. A run that the library handles quadratically costs its square."""

    def __init__(self, monkeypatch):
        self.steps = 0
        monkeypatch.setattr(unicodedata, "normalize", self._normalize)
        for name in ("findall", "finditer", "fullmatch", "search"):
            monkeypatch.setattr(regex, name, self._uncompiled(name))
        for module in [one for name, one in sys.modules.items() if name.startswith(APPS)]:
            for name, value in list(vars(module).items()):
                if type(value) in (re.Pattern, regex.Pattern):
                    monkeypatch.setattr(module, name, _Counted(value, self))

    def of(self, action, *arguments):
        self.steps = 0
        action(*arguments)
        return self.steps

    def _normalize(self, form, text):
        self.steps += len(text)
        if not text.isascii():
            marks = {c for c in set(text) if unicodedata.combining(_real_normalize(form, c)[0])}
            runs = (len(list(run)) for is_mark, run in groupby(text, marks.__contains__) if is_mark)
            self.steps += sum(run**2 for run in runs)
        return _real_normalize(form, text)

    def _uncompiled(self, name):
        def call(pattern, *arguments, **options):
            return getattr(_Counted(regex.compile(pattern), self), name)(*arguments, **options)

        return call


class _Counted:
    def __init__(self, pattern, work):
        self._pattern, self._work = pattern, work

    def __getattr__(self, name):
        method = getattr(self._pattern, name)

        def call(*arguments, **options):
            for text in (one for one in arguments if isinstance(one, str)):
                self._work.steps += len(text)
                if r"\X" in self._pattern.pattern:
                    self._work.steps += sum(len(run) ** 2 for run in _FLAG_RUN.findall(text))
            return method(*arguments, **options)

        return call if callable(method) else method
