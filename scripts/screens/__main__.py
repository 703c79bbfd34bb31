"""Start a server, play through every screen and photograph it into screenshots/.

Fails if a screen scrolls sideways, a script throws or, with --axe, an accessibility rule is broken.
"""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from harness.chromium import launch_chromium
from harness.site import ROOT, Site
from scripts.screens import computers, mix, one_phone, rooms, twists
from scripts.screens.camera import Camera

SCENES = {
    "site": one_phone.site,
    "phone3": one_phone.three_players,
    "phone8": one_phone.eight_players,
    "phone20": one_phone.twenty_players,
    "mix": mix.one_phone,
    "room8": rooms.eight_players,
    "computers": computers.alone_and_in_a_lobby,
    "room30": rooms.thirty_players,
    "question15": twists.odd_question,
    "twists6": twists.twists,
}
README_FOLDER = ROOT / "docs/screenshots"
README_PICTURES = {
    "home": "site-home-390-light",
    "card": "phone8-card-2-390-light",
    "vote": "room8-vote-390-dark",
    "result": "phone8-result-390-light",
    "big-screen": "room8-screen-clues-1280-dark",
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("--scene", action="append", choices=SCENES, help="default: all of them")
    parser.add_argument("--language", default="en", help="the browser's language, such as de")
    parser.add_argument("--axe", action="store_true", help="also run axe on every screen")
    parser.add_argument("--readme", action="store_true", help="also update docs/screenshots/")
    arguments = parser.parse_args()

    folder = ROOT / "screenshots" / arguments.language
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        site = Site(Path(data))
        try:
            site.start()
            browser = launch_chromium(playwright)
            camera = Camera(browser, site.url, folder, arguments.language, arguments.axe)
            for camera.scene in arguments.scene or SCENES:
                print(camera.scene, flush=True)
                SCENES[camera.scene](camera)
                for context in browser.contexts:
                    context.close()
        finally:
            site.stop()

    if arguments.readme:
        README_FOLDER.mkdir(exist_ok=True)
        for name, picture in README_PICTURES.items():
            shutil.copy(folder / f"{picture}.png", README_FOLDER / f"{name}.png")
    print("\n".join(camera.faults) or f"No faults. The pictures are in {folder}.")
    return bool(camera.faults)


if __name__ == "__main__":
    sys.exit(main())
