"""Redraw the pictures that are made from the mascot.

Run `.venv/bin/python -m scripts.draw_icons` after changing it, and commit the results.
"""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from playwright.sync_api import sync_playwright

from harness.chromium import launch_chromium

ROOT = Path(__file__).resolve().parent.parent

MACROS = """\
{% from "parts/mascot.html" import apple, mascot %}
"""
STYLE = """
<style>
  body { margin: 0 }
  svg { display: block }
  main {
    display: grid; place-content: center; place-items: center; height: 100vh; color: #fff;
    background: #5226cc; border-radius: {{ corners }};
  }
  .mascot { height: {{ height }} }
</style>
"""
ICON = "<main>{{ mascot() }}</main>"

# Name, markup, size in pixels, the mascot's height, corner radius. Launchers crop a maskable
# icon to a circle, and iOS rounds the corners itself.
PICTURES = [
    ("icon-192", ICON, (192, 192), "82vh", "22%"),
    ("icon-512", ICON, (512, 512), "82vh", "22%"),
    ("icon-maskable", ICON, (512, 512), "66vh", "0"),
    ("apple-touch-icon", ICON, (180, 180), "80vh", "0"),
]
# Boards show these as backgrounds.
EXTRAS = {"pear": "{{ mascot() }}", "apple": "{{ apple(1, true) }}"}


def main() -> None:
    jinja = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)
    for name, markup in EXTRAS.items():
        svg = jinja.from_string(MACROS + markup).render().strip()
        svg = svg.replace('class="mascot"', 'xmlns="http://www.w3.org/2000/svg"')
        (ROOT / f"static/img/{name}.svg").write_text(svg + "\n")
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for name, markup, (width, height), mascot_height, corners in PICTURES:
            picture = jinja.from_string(MACROS + STYLE + markup)
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(picture.render(height=mascot_height, corners=corners))
            page.screenshot(path=ROOT / f"static/img/{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
