import pytest

from tests.wordpacks.text.cases import cases
from wordpacks.text.saying import gives_away, says

SAID = cases(
    en={
        "Pancake": "PANCAKES!, pan-cake, p a n c a k e, pancakey, my pancake’s flat, pan\u200bcake",
        "Cat": "two cats, catfish, c-a-t",
        "Snow": "snowman, snowmen, snowing, snowy, a snowball fight",
        "Sun": "sunflower, sunny, sunset",
        "Ball": "football, footballs",
        "Mouse": "three blind mice, mousetrap",
        "Fish": "fishing, goldfish",
        "Cheese": "cheesy",
        "Ear": "earring, earplugs",
        "Color": "a bright colour",
        "Grey": "gray",
        "Cap": "nightcap, caps",
        "Person": "many people",
        "People": "one person",
        "Die": "roll the dice",
        "Dice": "one die",
        "Jean": "blue jeans",
        "Jeans": "jean jacket",
        "Goat": "go-at, goats",
        "Pizza": "piz za",
        "Hotdog": "hot dogs",
        "Café": "a cafe",
        "Seven": "seven seas, 7 days",
        "Apollo 13": "apollo thirteen",
        "C#": "I write C#",
        "ネコ": "ねこが好き",
        "Ice cream": "icecream van",
        "The Lion King": "lion king songs",
        "Fish & chips": "fish and chips",
        "寿司": "お寿司が好き",
        "사과": "사과를 먹어요",
    },
    es={
        "León": "dos leones, un leon",
        "Té": "un té verde",
        "Perro": "mi perrito",
        "Tapón": "tapones",
        "Fútbol": "futbol, futbolito",
        "Pelícano": "pelicanos",
        "Sol": "girasol",
        "Corcho": "sacacorchos",
    },
    fr={
        "Eau": "verre d’eau",
        "Cheval": "mes chevaux",
        "Feuille": "portefeuille",
        "Vache": "des vaches",
        "Gâteau": "un gateau",
    },
    de={
        "Apfel": "Apfelkuchen, Äpfel",
        "Äpfel": "ein Apfel",
        "Bär": "zwei Baeren, Eisbär, Eisbaer, Bärenhöhle",
        "Fähre": "Fährmann, Autofähre, Autofahre, Faehrmann",
        "Käse": "Kasekuchen",
        "Huhn": "Hühnerei",
        "Hund": "Hundehütte, Hundehuette, Schäferhund, Hündchen",
        "Sonne": "Sonnenblume",
        "Schule": "Schulbus",
        "Zimmer": "Schlafzimmer",
        "Geburtstag": "Geburtstagskuchen",
        "Buch": "Bücherregal",
    },
    it={
        "Gatto": "due gatti, gattino",
        "Uovo": "le uova",
        "Acqua": "un bicchiere d’acqua",
        "Caffè": "un caffe",
        "Pizza": "pizzetta",
        "Ombrello": "ombrellone",
        "Sole": "girasole",
        "Mano": "asciugamano, le mani",
        "Pasta": "scolapasta",
        "Neve": "spazzaneve",
    },
)

UNSAID = cases(
    en={
        "Rain": "train, brainy",
        "Cat": "category",
        "Ice cream": "ice, cream",
        "King": "thinking, parking",
        "Together": "to get her",
        "Ship": "friendship",
        "Actor": "factory, tractor",
        "Goat": "I go at noon",
        "Car": "carpet, scary, cartoon, carrot",
        "Ant": "servant, want",
        "Ice": "service, nice",
        "Pen": "open, happen, penny",
        "Ear": "heart, early, earnest",
        "Cap": "capsize, capacity, caprice, handicap",
        "Bar": "bargain, barrage",
        "Pan": "pantry, panache",
        "Mass": "massacre, massage",
        "Tea": "teacher, steam",
        "Ring": "boring, during",
        "Island": "this is land",
        "Table": "vegetable, comfortable",
        "Apple": "grapple",
        "Saw": "I see",
        "Heart": "he art",
        "C#": "plan C, C++",
    },
    es={
        "Mes": "me gusta",
        "Té": "no te creo",
        "Sol": "soldado, solo",
        "Río": "armario",
        "Papá": "papa frita, papas fritas",
        "Cama": "cámara",
        "Lata": "plata, la tarde",
        "Pato": "zapato",
        "Remo": "remolacha, remolino",
        "Mina": "vitamina",
    },
    fr={
        "Thé vert": "tout vert",
        "Ail": "aux champs, travail",
        "Vache": "c'est vachement louche",
        "Chat": "château, achat",
        "Pâté": "une pâte, des pâtes",
        "Lame": "l'âme",
        "Orange": "or ange",
        "Ours": "parcours",
        "Seau": "trousseau",
    },
    de={
        "Eis": "ein Ei, Reise, Preis",
        "Wien": "wie bitte",
        "Wasser": "was",
        "Stern": "Ich war gestern da, Ostern",
        "Zelt": "es brutzelt",
        "Bar": "Nachbar, wunderbar, Eisbär, Bären, Bärchen",
        "Bär": "Barhocker",
        "Fähre": "Fahrplan, Fahrrad, Fahrkartenschalter",
        "Küche": "Kuchenform, Apfelkuchen",
        "Kuchen": "Küchentisch",
        "Sage": "Sägewerk",
        "Tisch": "praktisch, fantastisch, romantisch",
        "Wein": "Schwein",
        "Ente": "Rente, Studenten",
    },
    it={
        "Tè": "piace a te",
        "Sole": "solo, soldato, isole",
        "Matto": "mattino, mattone",
        "Mela": "melone, caramella",
        "Posta": "risposta",
        "Mare": "amare, chiamare",
        "Torta": "torto",
        "Cane": "canzone",
        "Rosa": "generosa",
        "Lago": "l’ago",
    },
)


@pytest.mark.parametrize(("language", "word", "text"), SAID)
def test_a_text_that_says_the_word_is_noticed(language, word, text):
    assert says(text, [word], language)


@pytest.mark.parametrize(("language", "word", "text"), UNSAID)
def test_a_text_that_only_resembles_the_word_is_let_through(language, word, text):
    assert not says(text, [word], language)


@pytest.mark.parametrize(
    ("hint", "word", "tells"),
    [
        ("Made of snow", "Snow globe", True),
        ("A snowman has one", "Snow globe", True),
        ("Cats chase mice", "Mouse", True),
        ("In a factory", "Actor", False),
        ("A start", "Star fruit", False),
        ("Goes with toast", "Tea with milk", False),
    ],
)
def test_a_hint_may_not_use_even_a_part_of_the_word(hint, word, tells):
    assert gives_away(hint, [word], "en") is tells
