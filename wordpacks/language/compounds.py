"""Whether a longer word is built from a shorter one, or merely holds its letters.

"Snowman" is built from "snow", and "factory" is not built from "actor". The dictionary settles
most cases, since what is left over must be a word too. The model-written lists settle the rest.
"""

from dataclasses import dataclass

from wordpacks.language.dictionary import accented, headword, headwords, is_headword
from wordpacks.language.grammar import MAX_PLURAL_ENDING, Grammar, are_other_words
from wordpacks.language.spelling import loosen
from wordpacks.language.text import MAX_WORD_LENGTH

# Nearly any three letters are some word, so a shorter part counts only if it is listed.
PART_FROM_LETTERS = 4


@dataclass(frozen=True)
class _Compounding:
    # A shorter word turns up inside others by chance.
    word_from_letters: int
    # The lists are folded words with spaces between them.
    short_parts: str
    # What may stand between two parts.
    links: str
    # Endings that keep a word's meaning: "snowy", "perrito".
    endings: str
    # Real words that, beside another, are nearly always a mere syllable.
    syllables: str
    # Everyday words that split into two by chance.
    lookalikes: str

    def lists(self, name: str, word: str) -> bool:
        return word in getattr(self, name).split()


_LANGUAGES = {
    "en": _Compounding(
        word_from_letters=3,
        short_parts="""air arm bag bar bed bee bin bow box boy bug bus cab cap car cat cow cup cut
            day dog ear egg eye fly fox gun hat hen hog hot ink jam jar jet key kit leg lid log
            man map mat men mud net nut oak oil out owl pad pan pea pen pie pig pin pit pod pop pot
            rag red rod run saw sea set ski sky sun tag tea tie tin tip toe top toy tub van war wax
            way web""",
        links="s",
        endings="y ing ish like less ful",
        syllables="""able ably ally ance cent ding ence ical ious king late ling ment ness ping
            rate ring sing sion tain tent ting tion tive tory wing""",
        lookalikes="""antelope army belly bully bunny busy canteen capacity caramel carnation carpet
            carry cartoon cartridge catalog catalogue county delivery discovery fairy hammock
            carpenter championship evening friendship relationship scholarship wedding
            handsome hatred irony legend liquorice mandate menace mummy mushroom party passage
            peninsula penny poppy pumpkin puppet puppy rampage scarcity season shamrock tablet
            thousand trumpet""",
    ),
    "es": _Compounding(
        word_from_letters=4,
        short_parts="mar ojo pie sol",
        links="i",
        endings="ito ita itos itas cito cita citos citas ecito ecita",
        syllables="ante ario aria ente ismo ista mente miento dero dera dora dado tico tica rial",
        lookalikes="""bonito bonita camaleon camarada mariposa marisco pantalla pantalon soldado
            solito solita""",
    ),
    "fr": _Compounding(
        word_from_letters=4,
        short_parts="bon eau feu mer sol vin",
        links="",
        endings="",
        syllables="able ance ante elle ente ette euse ique isme iste ment tion aire",
        lookalikes="chapeau chateau couteau maintenant pantalon poireau rideau",
    ),
    "de": _Compounding(
        word_from_letters=3,
        short_parts="""alt amt arm bad bar bau bus ei eis fee gas hai hof hut klo kuh not ohr ol ort
            rad rat rot see ski tag tal tee tor tur uhr wal weg zeh zoo zug""",
        links="s es n en e er",
        endings="chen lein",
        syllables="chen haft heit keit lich ling isch sten tion ende ente erin nder",
        lookalikes="kaninchen madchen marchen nachbar sieben",
    ),
}


def is_built_from(long: str, word: str, forms: set[str], grammar: Grammar) -> bool:
    """Whether `long` is one of the word's loosened forms with an ending, or with another word."""
    rules = _LANGUAGES.get(grammar.language, _LANGUAGES["en"])
    forms = {
        form
        for form in forms
        if len(form) >= rules.word_from_letters or rules.lists("short_parts", form)
    }
    if len(long) > MAX_WORD_LENGTH or not any(form[:-1] in loosen(long) for form in forms):
        return False
    bases = {loosen(base) for base in headwords(long, grammar.language)}
    if any(rules.lists("lookalikes", one) for one in bases | grammar.singulars(long)):
        return False
    lasts = {form for form in forms if _may_end(long, form, rules, grammar)}
    # German drops a last e: "Schulbus".
    heads = forms | {form.removesuffix("e") for form in forms if _drops_e(form, grammar)}
    for cut in range(1, len(long)):
        head, tail = long[:cut], long[cut:]
        firsts = _unlinked(head, rules)
        has_ending = rules.lists("endings", loosen(tail)) and _is_stem(loosen(head), forms, grammar)
        is_first = heads & set(map(loosen, firsts)) and _is_part(tail, rules, grammar)
        if (has_ending or is_first) and not _is_another_word(head, long, word, grammar):
            return True
        may_be_last = any(len(tail) <= len(form) + MAX_PLURAL_ENDING for form in lasts)
        is_last = may_be_last and lasts & grammar.singulars(tail)
        is_joined = is_last and any(_is_part(first, rules, grammar) for first in firsts)
        if is_joined and not _is_another_word(tail, long, word, grammar):
            return True
    return False


def _is_another_word(part: str, long: str, word: str, grammar: Grammar) -> bool:
    """Whether its accents make a part of `long` another word: "Fahrplan" holds no "Fähre"."""
    language = grammar.language
    if grammar.has_accents_of(part, word):
        return False
    if not headwords(long, language) and accented(long, language):
        return False  # It was typed without its accents: "Eisbar".
    bases = headwords(part, language)
    if grammar.capitalises_nouns and not bases:
        bases = headwords(f"{part}en", language)
    return are_other_words(bases, word, language)


def _drops_e(form: str, grammar: Grammar) -> bool:
    return grammar.language == "de" and len(form) > PART_FROM_LETTERS


def _may_end(long: str, form: str, rules: _Compounding, grammar: Grammar) -> bool:
    """Whether the form, at the end of the long word, can be more than a suffix."""
    if len(form) < PART_FROM_LETTERS and not rules.lists("short_parts", form):
        return False
    bases = headwords(long, grammar.language)
    # What ends in a German noun is a noun: "romantisch" is no table.
    if bases and grammar.capitalises_nouns:
        return headword(long.capitalize(), grammar.language) is not None
    # "Thinking" is no king, as its base form shows.
    return not bases or any(form[:-1] in loosen(base) for base in bases)


def _is_stem(head: str, forms: set[str], grammar: Grammar) -> bool:
    """An ending may take the place of a last vowel ("perrito"), or double a consonant ("sunny")."""
    stems = {form for form in forms if len(form) >= PART_FROM_LETTERS}
    if grammar.language == "en":
        shortened = {form.removesuffix("e") for form in stems if len(form) > PART_FROM_LETTERS}
        return head in stems | shortened | {form + form[-1] for form in forms}
    return head in stems | {form.rstrip("aeo") for form in stems}


def _unlinked(head: str, rules: _Compounding) -> set[str]:
    return {head, *(head.removesuffix(link) for link in rules.links.split())} - {""}


def _is_part(word: str, rules: _Compounding, grammar: Grammar) -> bool:
    if rules.lists("syllables", loosen(word)):
        return False
    singulars = grammar.singulars(word)
    if any(rules.lists("short_parts", one) for one in singulars):
        return True
    if min(map(len, singulars)) < PART_FROM_LETTERS and len(word) <= PART_FROM_LETTERS:
        return False
    language = grammar.language
    spellings = {word} if headwords(word, language) else accented(word, language)
    if grammar.capitalises_nouns:
        # A German verb gives its stem: "Schlafzimmer".
        spellings = {*spellings, f"{word}en"}
        return any(headwords(one, language) for one in spellings)
    # Spanish and French begin with a form of a verb: "sacacorchos".
    return any(is_headword(one, language) for one in {*spellings, *singulars}) or (
        language != "en" and any(headwords(one, language) & {f"{word}r"} for one in spellings)
    )
