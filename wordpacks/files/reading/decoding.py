"""Bytes to text. chardet and ftfy are imported on first use: chardet alone takes 30 MB."""

from collections.abc import Generator

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.columns import NAMES
from wordpacks.files.reading.results import Found, Layout, Notice, Unreadable
from wordpacks.language.text import excerpt

ENCODINGS: dict[str, str] = NAMES["encodings"]
# chardet's names for near relations of those. Offering it the ISO pair makes fewer misreadings.
_RELATED = {"ascii": "utf-8", "iso8859-1": "cp1252", "iso8859-9": "cp1254", "big5hkscs": "cp950"}
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
_OFFERED = (*ENCODINGS, *_RELATED, *_CERTAIN)
LINE_END = regex.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_BINARY = regex.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = regex.compile(r"[^\r\n]{0,20}?[^\x00-\x7f][^\r\n]{0,40}")


def decode(data: bytes, encoding: str) -> Generator[Found, None, str]:
    """Read the bytes in the given encoding or, given none, in the one that chardet names."""
    if encoding:
        yield Layout(encoding=encoding)
        return _text(data, encoding)
    import chardet  # noqa: PLC0415

    # chardet knows prose, and a list in capitals misleads it.
    found = chardet.detect(
        data.lower(), max_bytes=len(data) + 1, include_encodings=_OFFERED, compat_names=False
    )
    name = found["encoding"] or "utf-8"  # None means binary, which _text refuses.
    text = _text(data, encoding := _RELATED.get(name, name))
    yield Layout(encoding=encoding.removesuffix("-sig"))
    if encoding in _CERTAIN or not (sample := _SAMPLE.search(text)):
        return text
    message = _("The file is not UTF-8. Read as %(encoding)s, this line says “%(sample)s”.")
    message %= {"encoding": encoding, "sample": excerpt(sample[0])}
    if encoding.startswith("utf-16-"):  # In a short list, one NUL is enough for chardet to say so.
        message += " " + _("If letters look wrong, the file has a stray NUL byte. Remove it.")
    elif found["confidence"] < chardet.MINIMUM_THRESHOLD:
        message += " " + _("That is a guess. If letters look wrong, choose another encoding.")
    yield Notice(_line_after(text[: sample.start()]), message)
    return text


def repair(text: str) -> Generator[Found, None, str]:
    """Mend UTF-8 that some program has taken for a code page, as in "CrÃ¨me"."""
    import ftfy  # noqa: PLC0415

    mended, steps = ftfy.fix_encoding_and_explain(text, fix_c1_controls=False)
    # Its one mend that has nothing to do with UTF-8 would turn the line end U+0085 into "…".
    if not any("utf" in step.parameter for step in steps or ()):
        return text
    yield Notice(0, _("Garbled letters, such as “Ã©” for “é”, were repaired."))
    return mended.lstrip("\ufeff")


def _text(data: bytes, encoding: str) -> str:
    nul = _("This is not text: it holds a NUL byte. Remove that, or save as CSV (UTF-8) or XLSX.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding.startswith("utf-16-") and b"\0" in data:
            raise Unreadable(nul, data.count(b"\n", 0, data.index(0)) + 1) from error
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
