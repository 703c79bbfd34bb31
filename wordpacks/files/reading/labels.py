"""The names that people give to columns and JSON keys."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import regex

from wordpacks.language.text import fold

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
_BELONGINGS = {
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


def differ_by_number(first: str, second: str) -> bool:
    """Whether two cells run "Thing 1", "Thing 2", as headers in any language do."""
    return bool(regex.fullmatch(r"(?i)(\D+)(?:1\n\g<1>2|[ _]a\n\g<1>[ _]b)", f"{first}\n{second}"))


def _folded(words: str) -> list[str]:
    return [fold(word) for word in words.split()]


def _labels() -> dict[str, Label]:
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
    for kind, names in _BELONGINGS.items():
        for name in _folded(names):
            labels[name] = Label(kind)
            for side, number, role in (("a", "1", "civilian"), ("b", "2", "imposter")):
                for owner in (side, number, role, f"word{side}", f"word{number}"):
                    labels[name + owner] = labels[owner + name] = Label(f"{kind}_{side}")
    for field, names in _OTHERS.items():
        labels |= dict.fromkeys(_folded(names), Label(field))
    return labels


_LABELS = _labels()
