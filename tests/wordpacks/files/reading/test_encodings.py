import pytest

from tests.wordpacks.files.reading.outcomes import errors, notes, words
from wordpacks.files.reading import Overrides, read_file

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def pairs_in(text):
    return [tuple(line.split(",")) for line in text.splitlines()]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["Tea,Café\n", "Кошка,Собака\n", "苹果,香蕉\n猫,狗\n", "🍕,🍔\n"])
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, text):
    assert words(read_file(text.encode(encoding))) == pairs_in(text)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Piñata,Crêpe\nSmörgås,Don’t"),
        ("cp1252", "BÄR,LÖWE"),
        ("mac-roman", "Bär,Löwe\nTür,Straße"),
        ("cp850", "Té,Café\nAño,Día"),
        ("cp1250", "Żaba,Wąż\nŁódź,Książka"),
        ("cp1254", "Köpek,Kuş\nÇay,Ayı"),
        ("cp1251", "Кошка,Собака\nЧай,Кофе"),
        ("koi8-r", "Кошка,Собака\nЧай,Кофе"),
        ("cp1253", "Γάτα,Σκύλος\nΤσάι,Καφές"),
        ("cp1256", "قطة,كلب\nشاي,قهوة"),
        ("cp874", "แมว,หมา\nกาแฟ,น้ำชา"),
        ("cp932", "ねこ,いぬ\n寿司,ラーメン"),
        ("gb18030", "苹果,香蕉\n猫,狗\n咖啡,牛奶"),
        ("cp950", "蘋果,香蕉\n貓,狗"),
    ],
)
def test_a_legacy_code_page_is_recognised_and_named(encoding, text):
    reading = read_file(text.encode(encoding))
    assert words(reading) == pairs_in(text)
    assert f"Read as {encoding}" in notes(reading)


def test_an_unclear_code_page_is_asked_about_until_it_is_named():
    data = "Tea,Coffee\nTűz,Víz".encode("cp1250")
    assert "Line 2: The encoding is unclear" in errors(read_file(data))
    assert "“Tűz,Víz” (cp1250)" in errors(read_file(data))
    assert words(read_file(data, overrides=Overrides(encoding="cp1250")))[1] == ("Tűz", "Víz")


def test_text_that_was_decoded_wrongly_once_is_repaired():
    garbled = "Tea,Crêpe".encode().decode("cp1252")
    assert words(read_file(garbled.encode())) == [("Tea", "Crêpe")]


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        ("Tea,Café\n".encode() + "Bär,Löwe".encode("cp1252"), "", "Line 2: This is not utf-8"),
        (b"Tea,Coffee\nCat\0,Dog\n\n", "", "Line 2: This is not text"),
        (b"Tea,Coffee\nCat,Dog\0\n\n", "", "Line 2: This is not text"),
        (b"Tea,Coffee", "klingon", "“klingon” is not a known encoding"),
        (b"Tea,Coffee", "hex", "“hex” is not a known encoding"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "", "Save it as CSV or XLSX"),
        (b"{\\rtf1 Tea, Coffee}", "", "Save it as CSV or XLSX"),
        (b"<!DOCTYPE html>\n<p>Tea, Coffee", "", "Save it as CSV or XLSX"),
    ],
)
def test_bytes_that_are_not_a_list_are_refused(data, encoding, message):
    assert message in errors(read_file(data, overrides=Overrides(encoding=encoding)))
