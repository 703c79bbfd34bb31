"""How long a tap waits, and what the server holds in memory, while an editor writes many pairs.

Run it from the project's root: python -m benchmarks.bulk_writes
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from html import unescape

import httpx

from benchmarks.deployment import Deployment, on_sqlite
from benchmarks.visitor import find

ROWS = 20_000
IMPORTS = 4
PACKS = "/admin/wordpacks/pack/"


class Client(httpx.Client):
    def __init__(self, url: str) -> None:
        super().__init__(base_url=url, timeout=600, trust_env=False)
        self.page = self.get("/admin/login/").text

    def submit(self, path: str, file: bytes | None = None, **fields: object) -> None:
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        files = {"file": ("words.csv", file)} if file else None
        answer = self.post(path, data=fields, files=files, follow_redirects=True)
        self.page = answer.raise_for_status().text

    def field(self, name: str) -> str:
        return unescape(find(f'name="{name}" value="([^"]*)"', self.page))

    def import_file(self, file: bytes) -> None:
        self.submit(f"{PACKS}import/", file)
        names = ("token", "confirm", "attempt", "previewed")
        self.submit(f"{PACKS}import/", None, **{name: self.field(name) for name in names})

    def undo(self) -> None:
        self.submit(f"{PACKS}undo/", date=self.field("date"))


def beside_taps(deployment: Deployment, name: str, work: Callable[[], None]) -> None:
    """On a busy machine, the server's processor time says what the wait would be on an idle one."""
    player, waits = Client(deployment.sites[0].url), []
    with player, ThreadPoolExecutor() as pool:
        working = pool.submit(work)
        while not working.done():
            start, used = time.perf_counter(), deployment.cpu_seconds()
            player.submit("/play/start/", players=5, pack="music")
            waits.append((time.perf_counter() - start, deployment.cpu_seconds() - used))
            time.sleep(0.1)
        working.result()
    clock, processor = map(max, zip(*waits, strict=True))
    megabytes = deployment.resident_kb() / 1024
    print(f"{name:8} {clock:5.2f} s {processor:5.2f} s {megabytes:4.0f} MB", flush=True)


def main() -> None:
    with on_sqlite() as deployment:
        [site] = deployment.sites
        site.env["IMPOSTER_RATE_LIMITS"] = "off"
        site.restart()
        password = site.manage("add_editor", "bench").stdout.split()[-1]
        editor, measure = Client(site.url), partial(beside_taps, deployment)
        editor.submit("/admin/login/?next=/admin/", username="bench", password=password)
        print("The longest tap, by the clock and by the server's processor time, and its memory")
        for number in range(IMPORTS):
            rows = (
                f"Big {number},Crêpe {number}x{n},Waffle {number}x{n},Sweet" for n in range(ROWS)
            )
            file = "\n".join(["pack,word_a,word_b,hint", *rows]).encode()
            measure("import", partial(editor.import_file, file))
        [(pack,)] = site.sql("SELECT max(id) FROM wordpacks_pack")
        export = editor.get(f"{PACKS}export/", params={"pack": pack, "format": "csv"}).content
        measure("correct", partial(editor.import_file, export.replace(b"Sweet", b"Sugary")))
        measure("undo", editor.undo)
        measure("delete", partial(editor.submit, f"{PACKS}{pack}/delete/", post="yes"))
        measure("undo", editor.undo)


if __name__ == "__main__":
    main()
