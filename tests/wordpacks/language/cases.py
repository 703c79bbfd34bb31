import csv

from wordpacks.builtin.reading import BUILTIN_DIR


def cases(**languages):
    """From {word: "text, text"} for each language, one (language, word, text) for each text."""
    return [
        (language, word, text)
        for language, words in languages.items()
        for word, texts in words.items()
        for text in texts.split(", ")
    ]


def built_in_pairs(language):
    for path in (BUILTIN_DIR / language).glob("*.csv"):
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
            yield [
                (row[f"word_{side}"], *filter(None, row[f"aliases_{side}"].split("|")))
                for side in "ab"
            ]
