"""Draw the link preview of each language, and of each of its built-in packs.

Run `.venv/bin/python -m scripts.draw_previews` after adding or renaming either, and commit the
results. It draws only those that are missing: delete a picture to have it redrawn.
"""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path

import django
from django.template import engines
from django.utils import translation
from playwright.sync_api import sync_playwright

from config.site.previews import FOLDER, preview_path
from harness.chromium import launch_chromium
from wordpacks.languages import LANGUAGES, LANGUAGES_DIR

STATIC = Path(__file__).resolve().parent.parent / "static"
WIDTH, HEIGHT, JPEG_QUALITY = 720, 378, 62
PICTURE = """
{% from "parts/mascot.html" import apple, mascot %}
{% from "parts/name_mark.html" import name_mark %}
<style>
  body {
    display: grid; place-content: space-evenly; place-items: center; height: 100vh; margin: 0;
    background: #5226cc; color: #fff; font: 800 28px/1.1 sans-serif; text-align: center;
  }
  div { display: flex; align-items: center; gap: 12px; font-size: 130px }
  h1 { margin: 0 24px; font-size: 46px }
  p { margin: 0; color: #c9ec4b }
  .name-mark { width: 320px }
  .mascot { height: 120px }
  span > .mascot { display: block; height: 180px }
</style>
{% if pack %}
  <div>{{ pack.icon }}<span>{{ mascot() }}</span></div>
  <h1>{{ pack.name }}</h1>
  <p>{{ _("The imposter game") }}</p>
{% else %}
  {{ name_mark() }}
  <div>{{ apple(1) }}{{ apple(1, true) }}<span>{{ mascot() }}</span>{{ apple(-1) }}</div>
  <p>{{ _("One of you has the wrong word.") }}</p>
{% endif %}
"""


def pictures() -> Iterator[tuple[Path, str, dict[str, str]]]:
    """Each one's file, its language and its pack, which is empty for the language's own."""
    for code in LANGUAGES:
        index = tomllib.loads((LANGUAGES_DIR / code / "index.toml").read_text(encoding="utf-8"))
        yield STATIC / preview_path(code), code, {}
        for pack in index.values():
            yield STATIC / preview_path(code, pack["name"]), code, pack


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    template = engines["jinja2"].from_string(PICTURE)
    wanted = list(pictures())
    for outdated in {*(STATIC / FOLDER).rglob("*.jpg")} - {path for path, *_ in wanted}:
        outdated.unlink()
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": WIDTH, "height": HEIGHT})
        for path, code, pack in wanted:
            if not path.exists():
                with translation.override(code):
                    page.set_content(template.render({"pack": pack}))
                page.screenshot(path=path, quality=JPEG_QUALITY)


if __name__ == "__main__":
    main()
