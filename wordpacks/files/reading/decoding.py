"""Bytes to text."""

import codecs
from dataclasses import dataclass

import regex
from django.utils.translation import gettext as _

from wordpacks.files.reading.code_pages import plausible_code_pages
from wordpacks.files.reading.results import Unreadable
from wordpacks.language.text import excerpt
from wordpacks.quality.entries import Problem

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1252": "Windows-1252 (é ñ ü)",
    "mac-roman": "Mac Roman (é ñ ü)",
    "cp850": "DOS 850 (é ñ ü)",
    "cp1250": "Windows-1250 (č ł ő)",
    "iso8859-2": "ISO 8859-2 (č ł ő)",
    "cp1254": "Windows-1254 (Türkçe)",
    "cp1257": "Windows-1257 (ā ė š)",
    "cp1251": "Windows-1251 (Кириллица)",
    "koi8-r": "KOI8-R (Кириллица)",
    "cp866": "DOS 866 (Кириллица)",
    "cp1253": "Windows-1253 (Ελληνικά)",
    "cp1255": "Windows-1255 (עברית)",
    "cp1256": "Windows-1256 (العربية)",
    "cp874": "Windows-874 (ไทย)",
    "cp932": "Shift JIS (日本語)",
    "gb18030": "GB 18030 (简体中文)",
    "cp950": "Big5 (繁體中文)",
    "cp949": "EUC-KR (한국어)",
}
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
LINE_END = regex.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_BINARY = regex.compile(r"[\x00-\x08\x0e-\x19]")
_SEPARATOR = regex.compile(r"[\n\t,;/]")
_NOT_ASCII = regex.compile(r"[^\x00-\x7f]")
# What UTF-8 looks like once a program has taken it for Windows-1252.
_GARBLED = regex.compile(r"Ã[\x80-\xbf]|[ÐÑ][\xa1-\xbf][ÐÑ]|â€|ï»¿|[ÄÅÃ][Œ-ƒ„‚™–œ]\p{Ll}")
_WINDOWS_BYTES = {
    ord(char): byte
    for byte in range(0x80, 0xA0)
    for char in bytes([byte]).decode("cp1252", "ignore")
}


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str = ""
    notes: tuple[Problem, ...] = ()


def decode(data: bytes, encoding: str) -> Decoded:
    notes: list[Problem] = []
    encoding = encoding or _unicode_encoding(data) or _code_page(data, notes)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        message = _("This is not %(encoding)s text. Choose another encoding, or save as UTF-8.")
        # Counting line ends in the bytes themselves works for UTF-16 too.
        before = data[: error.start].replace(b"\0", b"").decode("ascii", errors="replace")
        line = _line_at(before, len(before))
        raise Unreadable(message % {"encoding": encoding}, line) from error
    except (LookupError, ValueError) as error:
        message = _("“%(encoding)s” is not a known encoding.")
        raise Unreadable(message % {"encoding": excerpt(encoding)}) from error
    if binary := _BINARY.search(text.rstrip("\0")):
        message = _("This is not text. Save the file as CSV (UTF-8) or XLSX.")
        raise Unreadable(message, _line_at(text, binary.start()))
    return Decoded(text, encoding, tuple(notes))


def repair(text: str) -> Decoded:
    """Undo one wrong decoding, as in "CrÃ¨me", if the whole text has been through it."""
    garbled = _GARBLED.search(text)
    if not garbled:
        return Decoded(text)
    try:
        mended = text.translate(_WINDOWS_BYTES).encode("latin-1").decode()
    except UnicodeError:
        message = _("Some letters here look garbled, such as “Ã©” for “é”. Please check them.")
        return Decoded(text, notes=(Problem(_line_at(text, garbled.start()), message),))
    note = Problem(0, _("Garbled letters, such as “Ã©” for “é”, were repaired."))
    return Decoded(mended.lstrip("\ufeff"), notes=(note,))


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if wide := _unmarked_utf16(data):
        return wide
    text = data.decode(errors="replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    if not broken or b"\0" in data.rstrip(b"\0"):
        return "utf-8"
    # One line of sound UTF-8 beside a broken one may be chance in an East Asian code page,
    # but not where it spells Latin letters: that file is damaged, or joined from two.
    sound = [line for line in LINE_END.split(text) if "\ufffd" not in line and not line.isascii()]
    latin = regex.findall(r"[a-zA-Z][À-ž]|[À-ž][a-z]", "\n".join(sound))
    return "utf-8" if latin or len(sound) > broken else ""


def _unmarked_utf16(data: bytes) -> str:
    """UTF-16 shows in the zero bytes of its ASCII letters, separators and line ends."""
    start = data[:4096]
    for encoding, zeros in (("utf-16-le", start[1::2]), ("utf-16-be", start[0::2])):
        if len(data) % 2 or zeros.count(0) * 2 <= start.count(0):
            continue
        text = start.decode(encoding, errors="replace")
        is_mostly_ascii = zeros.count(0) * 2 > len(zeros)
        # A stray zero byte in UTF-8 must not turn the whole file into Chinese.
        if is_mostly_ascii or (_SEPARATOR.search(text) and not _is_plain_utf8(start)):
            return encoding
    return ""


def _is_plain_utf8(data: bytes) -> bool:
    text = data.replace(b"\0", b"").decode(errors="replace")
    return "\ufffd" not in text[:-1] and not _BINARY.search(text)


def _code_page(data: bytes, notes: list[Problem]) -> str:
    candidates = plausible_code_pages(data)
    samples = {name: _sample(data.decode(name, "replace")) for name in candidates or ["cp1252"]}
    line, sample = next(iter(samples.values()))
    if len(candidates) == 1:
        message = _("The file is not UTF-8. Read as %(encoding)s, this line says “%(sample)s”.")
        notes.append(Problem(line, message % {"encoding": candidates[0], "sample": sample}))
        return candidates[0]
    message = _("The encoding is unclear: %(readings)s. Choose the encoding, or save as UTF-8.")
    readings = ", ".join(f"“{sample}” ({name})" for name, (_line, sample) in samples.items())
    raise Unreadable(message % {"readings": readings}, line)


def _sample(text: str) -> tuple[int, str]:
    """The first line that is not ASCII, from near its first such letter."""
    match = _NOT_ASCII.search(text)
    index = match.start() if match else 0
    before = LINE_END.split(text[max(0, index - 20) : index])[-1]
    after = LINE_END.split(text[index : index + 40])[0]
    return _line_at(text, index), excerpt(before + after)


def _line_at(text: str, index: int) -> int:
    return len(LINE_END.findall(text, 0, index)) + 1
