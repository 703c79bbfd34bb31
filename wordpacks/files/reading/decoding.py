"""Bytes to text. chardet and ftfy are imported on first use: chardet alone takes 30 MB."""

from collections.abc import Generator
from itertools import islice, takewhile

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.columns import NAMES
from wordpacks.files.reading.results import Found, Layout, Notice, Offer, Question, Unreadable
from wordpacks.text import excerpt, tidy

ENCODINGS: dict[str, str] = NAMES["encodings"]
# chardet's names for near relations of those. Offering it the ISO pair makes fewer misreadings.
_RELATED = {"ascii": "utf-8", "iso8859-1": "cp1252", "iso8859-9": "cp1254", "big5hkscs": "cp950"}
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
_OFFERED = (*ENCODINGS, *_RELATED, *_CERTAIN)
LINE_END = regex.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_BINARY = regex.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = regex.compile(r"[^\r\n]{0,20}?[^\x00-\x7f][^\r\n]{0,40}")
_SAMPLE_LINES = 5
# What Excel on Windows writes in all the site's languages.
_USUAL = "cp1252"
# No word has a symbol, or a letter of the other case, in its middle: "B„r", "CafŽ", "AVIîN".
_GARBLED = regex.compile(
    r"(?V1)[ƒ\ufffd]|\p{L}[^\p{L}\x00-\x7f\xa0\xad’´–—…·“”«»]\p{L}|\p{L}[‚†‡ˆ‰¤¥¢]"
    r"|\p{Ll}[\p{Lu}--A-Z]|\p{Lu}{2}[\p{Ll}--[a-zß]]"
)


def decode(data: bytes, encoding: str) -> Generator[Found, None, str | None]:
    """Read the bytes in the given encoding, or in the one that chardet names, or ask."""
    if encoding:
        yield Layout(encoding=encoding)
        return _text(data, encoding)
    import chardet  # noqa: PLC0415

    found = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=_OFFERED,
        compat_names=False,
    )
    # None means binary, which _text refuses.
    names = [_RELATED.get(name, name) for one in found if (name := one["encoding"] or "utf-8")]
    encoding = names[0]
    if encoding.startswith("utf-16-") and data.count(0) <= max(1, data.count(b"\n")):
        # In a short list, one stray NUL is enough for chardet to say UTF-16.
        encoding = "utf-8"
    guessed = data.decode(encoding, "replace")
    is_unsure = encoding not in _CERTAIN and found[0]["confidence"] < chardet.MINIMUM_THRESHOLD
    # chardet takes a last "é" in Windows-1252 for the start of a letter in UTF-8.
    if is_unsure or (encoding == "utf-8" and data[:-1].isascii() and not data.isascii()):
        rivals = [_USUAL, *names[1:]] if _GARBLED.search(guessed) else [_USUAL]
        if rival := next((r for r in rivals if data.decode(r, "replace") != guessed), None):
            yield _ask(data, sorted([encoding, rival], key=_USUAL.__ne__))
            return None
    text = _text(data, encoding)
    yield Layout(encoding=encoding.removesuffix("-sig"))
    if encoding not in _CERTAIN and (sample := _SAMPLE.search(text)):
        message = _("The file is not UTF-8. Read as %(encoding)s, this line says “%(sample)s”.")
        message %= {"encoding": encoding, "sample": excerpt(sample[0])}
        yield Notice(_line_after(text[: sample.start()]), message)
    return text


def _ask(data: bytes, encodings: list[str]) -> Question:
    """Show the first lines that two encodings read differently."""
    lines = ([line.decode(name, "replace") for name in encodings] for line in data.splitlines())
    differing = ((n, both) for n, both in enumerate(lines, start=1) if both[0] != both[1])
    shown = dict(islice(differing, _SAMPLE_LINES))
    first, second = zip(*(_from_difference(*both) for both in shown.values()), strict=True)
    message = _("The file is not UTF-8. Does it say “%(first)s” or “%(second)s”?")
    answers = (
        Offer(ENCODINGS.get(name, name), f"encoding={name}", sample)
        for name, sample in zip(encodings, (first, second), strict=True)
    )
    message %= {"first": first[0], "second": second[0]}
    return Question(min(shown), message, answers=tuple(answers))


def _from_difference(*lines: str) -> list[str]:
    same = sum(1 for _two in takewhile(lambda two: two[0] == two[1], zip(*lines, strict=False)))
    start = max(same - 20, 0)
    return [excerpt("…" * bool(start) + tidy(line[start : start + 100])) for line in lines]


def repair(text: str) -> Generator[Found, None, str]:
    """Mend UTF-8 that some program has taken for a code page, as in "CrÃ¨me"."""
    if text.isascii():
        return text
    import ftfy  # noqa: PLC0415

    mended, steps = ftfy.fix_encoding_and_explain(text, fix_c1_controls=False)
    # Its one mend that has nothing to do with UTF-8 would turn the line end U+0085 into "…".
    if not any("utf" in step.parameter for step in steps or ()):
        return text
    # Two signs side by side, as in "»é", can be UTF-8 by chance.
    if len(text) - len(mended) < 2 and not any(sign in text for sign in "ÂÃÄÅ√"):
        return text
    yield Notice(0, _("Garbled letters, such as “Ã©” for “é”, were repaired."))
    return mended.lstrip("\ufeff")


def _text(data: bytes, encoding: str) -> str:
    nul = _("This is not text: it holds a NUL byte. Remove that, or save as CSV (UTF-8) or XLSX.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        message = _("This is not %(encoding)s text. Choose another encoding, or save as UTF-8.")
        # Counting line ends in the bytes themselves works for UTF-16 too.
        before = data[: error.start].replace(b"\0", b"").decode("ascii", errors="replace")
        raise Unreadable(message % {"encoding": encoding}, _line_after(before)) from error
    except (LookupError, ValueError) as error:
        message = _("“%(encoding)s” is not a known encoding.")
        raise Unreadable(message % {"encoding": excerpt(encoding)}) from error
    if binary := _BINARY.search(text.rstrip("\0")):
        message = _("This is not text. Save the file as CSV (UTF-8) or XLSX.")
        raise Unreadable(nul if binary[0] == "\0" else message, _line_after(text[: binary.start()]))
    return text


def _line_after(text: str) -> int:
    return len(LINE_END.findall(text)) + 1
