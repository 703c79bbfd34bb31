from wordpacks.builtin.reading import BUILTIN_DIR, read_folder


def cases(**languages):
    """From {word: "text, text"} for each language, one (language, word, text) for each text."""
    return [
        (language.replace("_", "-"), word, text)
        for language, words in languages.items()
        for word, texts in words.items()
        for text in texts.split(", ")
    ]


def built_in_pairs(language):
    for pack, entries in read_folder(BUILTIN_DIR / language).packs:
        for entry in () if pack.holds_questions else entries:
            yield [(entry.word_a, *entry.aliases_a), (entry.word_b, *entry.aliases_b)]
