import pytest

from config.server.stylesheets import bundle


def bundled(site, **others):
    files = {f"css/{name.replace('_', '/')}.css": css for name, css in others.items()}
    return " ".join(bundle("css/site.css", {"css/site.css": site, **files}.__getitem__).split())


def test_imports_are_replaced_by_their_files_in_order():
    css = bundled(
        "@import \"parts/a.css\";\n@import 'c.css';\nd{}",
        parts_a='@import "../b.css"; a{}',
        b="b{}",
        c="c{}",
    )
    assert css == "b{} a{} c{} d{}"


def test_an_import_keeps_its_layer_and_its_media_query():
    css = bundled('@import "a.css" layer(base) print;', a="a{}")
    assert css == "@layer base { @media print { a{}}}"


def test_comments_go_but_strings_that_look_like_them_stay():
    assert bundled('/* it\'s @import "x.css"; */a{content:"/* */"}') == 'a{content:"/* */"}'


def test_a_relative_address_still_leads_to_the_same_file():
    css = bundled('@import "parts/a.css";', parts_a="a{mask:url( '../../img/a.svg' )}")
    assert css == 'a{mask:url("../img/a.svg")}'


@pytest.mark.parametrize(
    "address", ["#shape", "/static/a.svg", "\"data:image/svg+xml,<g fill='url(%23a)'/>\""]
)
def test_other_addresses_are_left_alone(address):
    css = f"a{{mask:url({address})}}"
    assert bundled('@import "parts/a.css";', parts_a=css) == css


def test_a_circle_of_imports_is_named():
    with pytest.raises(ValueError, match=r"css/site\.css imports itself"):
        bundled('@import "a.css";', a='@import "site.css";')
