"""The names that people give to columns and JSON keys, and how a header is told from a pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

import regex

from wordpacks.files.reading.limits import HEADER_ROWS
from wordpacks.files.reading.results import InputRow
from wordpacks.language.text import fold

WORD_FIELDS = ("word_a", "word_b")
_WORD = (
    "word words term palabra palabras mot mots wort wörter begriff begriffe parola palavra woord "
    "słowo kelime слово слова λέξη 词 词语 詞 単語 단어 كلمة"
)
# Who gets the word. A column with such a name holds words, whatever stands beside it.
_ROLES = {
    "word_a": "civilian civilians civil civiles civils civile citizen citizens crew crewmate "
    "majority innocent innocents villager player players ciudadano ciudadanos inocente citoyen "
    "citoyens zivilist zivilisten spieler мирный мирные 平民 市民 시민",
    "word_b": "imposter imposters impostor impostors spy spies undercover decoy minority "
    "impostores infiltrado espía imposteur imposteurs infiltré espion intrus hochstapler "
    "betrüger spion impostore шпион 卧底 ウルフ 라이어",
}
# Also words that someone might play with.
_SIDES = {
    "word_a": "a 1 one first 1st left main real secret common normal uno primera secreta "
    "principal un premier eins erstes erster geheim",
    "word_b": "b 2 two second 2nd right other fake similar related alternative alt odd dos "
    "segunda falsa deux deuxième zwei zweites zweiter",
    "third_word": "c 3 three third",
}
_PER_WORD = {
    "aliases": "alias aliases aliasse synonym synonyms sinónimos synonymes synonyme",
    "emoji": "emoji emojis picture",
}
_OTHERS = {
    "word": f"{_WORD} pair pairs wordpair wordpairs pareja parejas paire paires paar paare "
    "wortpaar wortpaare",
    "hint": "hint hints clue clues tip imposter_hint impostor_hint hint_text pista pistas indice "
    "indices hinweis hinweise tipp indizio dica подсказка 提示 ヒント 힌트",
    "difficulty": "difficulty level dificultad nivel difficulté niveau schwierigkeit "
    "schwierigkeitsgrad",
    "retired": "retired is_retired retirada retirée ausgemustert",
    "pack": "pack pack_name word_pack deck paquete paquet paket",
    "category": "category categories category_name topic theme categoría tema catégorie thème "
    "kategorie thema категория 类别 分类",
    "language": "language lang locale idioma langue sprache",
    "pack_slug": "pack_slug",
    "pack_icon": "pack_icon",
    "pack_description": "pack_description",
    "pack_family_safe": "pack_family_safe family_safe",
    "pack_position": "pack_position",
    "unused": "id # no nr n° nº number index row note notes comment comments description author "
    "remark remarks date tags notas comentario remarque commentaire notiz notizen kommentar",
}
_LINKS = ("", "s", "n", "en", "de", "del", "delos", "du", "des", "der", "for", "forthe", "of")
# Two cells that run "Thing 1", "Thing 2", as headers in any language do.
_NUMBERED = regex.compile(r"(?i)(\D+)(?:1\n\g<1>2|[ _]a\n\g<1>[ _]b)")


@dataclass(frozen=True)
class Label:
    field: str
    # Nobody would play with this text: "word_a", "Mot 2", "Spy word".
    is_certain: bool = False
    # Alone, this text is as likely to be a word: "Left", "Real", "2".
    is_everyday: bool = False


@lru_cache(maxsize=1024)
def find_label(text: str) -> Label | None:
    """What a column of this name holds. Case, accents and remarks in brackets do not count."""
    if not 0 < len(text) <= 60:
        return None
    return _LABELS.get(fold(text)) or _LABELS.get(fold(text.partition("(")[0]))


def field_of(name: str) -> str:
    return label.field if (label := find_label(name)) else ""


def _folded(words: str) -> list[str]:
    return [fold(word) for word in words.split()]


def _all_labels() -> dict[str, Label]:
    labels = {}
    nouns = _folded(_WORD)
    for field, everyday in _SIDES.items():
        roles, sides = _folded(_ROLES.get(field, "")), _folded(everyday)
        certain = Label(field, is_certain=True)
        for noun, link, role in product(nouns, _LINKS, roles):
            labels[noun + link + role] = labels[role + link + noun] = certain
        for noun, side in product(nouns, sides):
            labels[noun + side] = labels[side + noun] = certain
        labels |= dict.fromkeys(roles, Label(field))
        labels |= dict.fromkeys(sides, Label(field, is_everyday=True))
    for kind, names in _PER_WORD.items():
        for name in _folded(names):
            labels[name] = Label(kind)
            for side, number, role in (("a", "1", "civilian"), ("b", "2", "imposter")):
                for owner in (side, number, role, f"word{side}", f"word{number}"):
                    labels[name + owner] = labels[owner + name] = Label(f"{kind}_{side}")
    for field, names in _OTHERS.items():
        labels |= dict.fromkeys(_folded(names), Label(field))
    return labels


_LABELS = _all_labels()


def find_header(rows: Sequence[InputRow]) -> int | None:
    """The index of the row that names the columns, if it names at least two."""
    after_data = False
    for index, row in enumerate(rows[:HEADER_ROWS]):
        if _is_header(row, after_data=after_data):
            return index
        after_data = after_data or len(row.filled) > 1
    return None


def name_columns(names: Sequence[str]) -> list[str]:
    """The field of each column: "" for an unknown name, "unused" for one that is left out."""
    fields = [field_of(name) for name in names]
    for index, field in enumerate(fields):
        if field == "word":
            fields[index] = next((f for f in WORD_FIELDS if f not in fields), "third_word")
    for index, field in enumerate(fields):
        if field in {"aliases", "emoji"}:
            # Beside two words, nothing says whose they are.
            fields[index] = "unused" if "word_b" in fields else f"{field}_a"
        elif field and field in fields[:index]:
            fields[index] = "third_word" if field in (*WORD_FIELDS, "third_word") else "unused"
    return fields


def might_be_header(row: InputRow, below: Sequence[InputRow]) -> bool:
    """Whether a first row that is no known header still looks unlike a pair."""
    cells = row.filled
    labels = [label for cell in cells if (label := find_label(cell))]
    if len(cells) < 2 or row.is_surely_words:
        return False
    is_certain = any(label.is_certain for label in labels)
    if is_certain or row.is_pair:
        return is_certain
    return (
        len(labels) == len(cells)
        or any(label.field in {"word", "hint", "category", "pack"} for label in labels)
        or any(regex.fullmatch(r"\p{Ll}+(?:_[\p{Ll}\d]+)+", cell) for cell in cells)
        or any(_NUMBERED.fullmatch("\n".join(two)) for two in combinations(cells[:6], 2))
        or _differs_in_case(cells, below)
    )


def _is_header(row: InputRow, *, after_data: bool) -> bool:
    labels = [label for cell in row.filled if (label := find_label(cell))]
    fields = {label.field for label in labels}
    if len(labels) < 2 or row.is_surely_words or "word_a" not in name_columns(row.cells):
        return False
    if any(label.is_certain for label in labels):
        return True
    # In the middle of a list, "Civilian, Spy" is a pair like any other.
    describes_words = "word" in fields and fields & {"pack", "category", "hint"}
    if after_data and len(fields) <= 2 and not describes_words:
        return False
    # "Left, Right" is a pair, and so is "Spy, Villager, Roles in a game".
    if all(label.is_everyday for label in labels):
        return [fold(cell) for cell in row.filled] == ["a", "b"]
    return len(labels) == len(row.filled) or bool(fields - {*WORD_FIELDS, "unused"})


def _differs_in_case(cells: list[str], below: Sequence[InputRow]) -> bool:
    words = [cell for row in below[:HEADER_ROWS] for cell in row.filled[:2]]
    if len(below) < 2 or not all(word[0].isupper() and not word.isupper() for word in words):
        return False
    return all(cell.islower() for cell in cells) or all(
        cell.isupper() and len(cell) > 4 for cell in cells
    )
