"""Which legacy code pages turn a file's bytes into words.

Statistical detectors need running prose, and on a short list they name a wrong code page with
confidence. So spelling rules come first, and a detector only settles what those leave open.
"""

import regex
from charset_normalizer import from_bytes

_SAMPLE_LINES = 300
_WESTERN = ("àâæçéèêëîïôœùûü", "áéíñóúü", "äöüßé", "áâãàçéêíóôõú", "àèéìòù", "åäöé", "åæøé")
_CENTRAL = ("áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ")
# The letters beyond ASCII of each language that a code page serves.
_ALPHABETS = {
    "cp1252": _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": _CENTRAL,
    "iso8859-2": _CENTRAL,
    "cp1254": ("âçğıîöşûüİ",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
_RUSSIAN = r"(?i)(?![ъыь])(?!.*[аеиоуыэюя][ъыь])(?!.*[бвгджзйклмнпрстфхцчшщ]{5})[а-яёіїєґў]+"
# What a word looks like in each other script.
_SPELLINGS = {
    "cp1251": _RUSSIAN,
    "koi8-r": _RUSSIAN,
    "cp866": _RUSSIAN,
    "cp1253": r"[Α-Ω]+|[Α-Ω]?[α-ω]{0,4}|(?!.*ς.)[Α-Ωα-ωϊϋ]*[ΆΈΉΊΌΎΏάέήίόύώΐΰ][α-ωϊϋ]*",
    "cp1255": r"(?!.*[ךםןףץ].)[א-ת]+",
    "cp1256": r"(?!.*[ةى].)[\u0621-\u0652پچژکگ]+",
    "cp874": r"(?=.*[\u0e30-\u0e4c])[\u0e01-\u0e2e\u0e40-\u0e44][\u0e01-\u0e4e]*",
    "cp932": r"[A-Z]*[\p{Han}\u3041-\u30ff]+",
    "gb18030": r"[A-Z]*\p{Han}+",
    "cp950": r"[A-Z]*\p{Han}+",
    "cp949": r"[A-Z]*[가-힣]+",
}
# The characters in daily use lie within these bytes. Any two bytes make a rare one.
_EVERYDAY = {
    "cp932": (b"\x81\x40", b"\x98\x72"),
    "gb18030": (b"\xb0\xa1", b"\xd7\xf9"),
    "cp950": (b"\xa4\x40", b"\xc6\x7e"),
    "cp949": (b"\xb0\xa1", b"\xc8\xfe"),
}
_PUNCTUATION = "\xa0\u3000‘’“”„«»–—…•·€£¥©®™°¡¿，、。；：（）！？／،؛؟"
_WORD = regex.compile(rf"(?:[A-Za-z]|[^\x00-\x7f{_PUNCTUATION}])+")
_ODD_CASE = regex.compile(r"[^\P{Ll}ß][^\P{Lu}A-Z]|[^\P{Ll}a-zß]\p{Lu}|\p{Lu}[^\P{Lu}A-Z]\p{Ll}")
# A sign in the middle of a word is a letter of some other code page.
_ODD_SIGN = regex.compile(r"[A-Za-z][‘“„«»•€£¥©®™°¡¿]\p{L}|\p{L}[„¡¿£¥]")


def plausible_code_pages(data: bytes) -> list[str]:
    """One name if the bytes leave little doubt, otherwise the rivals, or none."""
    lines = [line[:200] for line in data.splitlines() if not line.isascii()]
    words = {}
    for name in (*_ALPHABETS, *_SPELLINGS):
        try:
            data.decode(name)
        except UnicodeDecodeError:
            continue
        text = b"\n".join(lines[:_SAMPLE_LINES]).decode(name, errors="ignore")
        if not _ODD_SIGN.search(text):
            words[name] = [word for word in _WORD.findall(text) if not word.isascii()]
    # Lists are full of loanwords, so Western letters may mix where no one language fits.
    loanwords = ["".join(_WESTERN)]
    western = [name for name in words if _ALPHABETS.get(name) is _WESTERN]
    mixed = [name for name in western if _is_latin(words[name], loanwords)]
    latin = [name for name in words if _is_latin(words[name], _ALPHABETS.get(name, ()))]
    if "cp1252" in latin:
        return ["cp1252"]
    others = [name for name in words if name in _SPELLINGS and _is_spelled(words[name], name)]
    # Code pages that agree on every word are no rivals.
    distinct = {tuple(words[name]): name for name in reversed([*mixed, *latin, *others])}
    rivals = [name for name in words if name in distinct.values()]
    return _settle(data, rivals) if len(rivals) > 1 and not (mixed or latin) else rivals


def _is_latin(words: list[str], alphabets: tuple[str, ...] | list[str]) -> bool:
    if any(_ODD_CASE.search(word) or regex.search(r"[^A-Za-z]{4}", word) for word in words):
        return False
    if words and not regex.search(r"[A-Za-z]", "".join(words)) and max(map(len, words)) > 1:
        return False
    letters = {char for word in words for char in word if not char.isascii()}
    return any(letters <= set(alphabet + alphabet.upper()) for alphabet in alphabets)


def _is_spelled(words: list[str], name: str) -> bool:
    sound = [
        word
        for word in words
        if regex.fullmatch(_SPELLINGS[name], word) and not regex.search(r"\p{Ll}\p{Lu}", word)
    ]
    if not words or len(sound) < 0.9 * len(words):
        return False
    if name not in _EVERYDAY:
        return max(map(len, words)) > 1
    first, last = _EVERYDAY[name]
    codes = [char.encode(name, "replace") for char in "".join(sound) if not char.isascii()]
    return sum(first <= code <= last for code in codes) >= 0.8 * len(codes)


def _settle(data: bytes, rivals: list[str]) -> list[str]:
    """The rival whose letter frequencies clearly match a language, or else all of them."""
    matches = sorted(from_bytes(data[:65536], cp_isolation=rivals), key=lambda m: -m.coherence)
    scores = [match.coherence for match in matches] + [0.0, 0.0]
    if scores[0] - scores[1] < 0.3:
        return rivals
    return [name for name in rivals if name.replace("-", "_") == matches[0].encoding] or rivals
