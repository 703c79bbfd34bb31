"""The image that scripts/try-image has built, run as deploy/compose.yaml says, behind Caddy.

Compose reads the file here, but Buildah runs the container, and Pebble is the authority.
"""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess

import httpx
import psutil
import pytest
from playwright.sync_api import sync_playwright

from harness.chromium import launch_chromium
from harness.players import Party
from harness.programs import Server, find_program
from harness.site import ROOT
from harness.waiting import wait_until
from tests.browser.driver import Phone
from tests.browser.offline.moves import play_round, wait_until_ready
from tests.services.certificates import write_certificate

DOMAIN = "imposter.test"
URL = f"https://{DOMAIN}"
IMAGE_USER = 999


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def compose(folder, **settings):
    """The services that Compose would run with these settings in `.env`."""
    shutil.copytree(ROOT / "deploy", folder / "deploy", dirs_exist_ok=True)
    lines = (
        f"{name}={value}\n" for name, value in {"IMPOSTER_PUBLIC_URL": URL, **settings}.items()
    )
    (folder / "deploy/.env").write_text("".join(lines))
    program = find_program("docker-compose", package="docker-compose")
    # Compose prefers its own environment to the file's, and the tests' has a data folder.
    command = ("env", "-i", program, "--file", folder / "deploy/compose.yaml", "config")
    return json.loads(run(*command, "--format", "json"))["services"]


class Container(Server):
    def __init__(self, folder, service):
        super().__init__(folder, port=8000)
        self.service = service
        self.image = json.loads(run("buildah", "inspect", "imposter"))["Docker"]["config"]
        self.options = [f"--env={name}={value}" for name, value in service["environment"].items()]
        for volume in service["volumes"]:
            source = folder / volume["source"]
            source.mkdir()
            os.chown(source, IMAGE_USER, IMAGE_USER)
            self.options.append(f"--volume={source}:{volume['target']}")

    def inside(self, *command):
        return ["buildah", "run", *self.options, "imposter", "--", *command]

    def command(self):
        return self.inside(*self.image["Entrypoint"], *self.service["command"])

    def stop(self):
        if self.running:
            psutil.Process(self.process.pid).children(recursive=True)[-1].terminate()
            self.process.wait(30)


class Pebble(Server):
    """Its certificates last a minute."""

    def command(self):
        write_certificate(self.folder)
        settings = {
            "listenAddress": f"127.0.0.1:{self.port}",
            "managementListenAddress": "127.0.0.1:14001",
            "certificate": "fullchain.pem",
            "privateKey": "privkey.pem",
            "httpPort": 80,
            "tlsPort": 443,
            "certificateValidityPeriod": 60,
        }
        (self.folder / "pebble.json").write_text(json.dumps({"pebble": settings}))
        return [find_program("pebble", package="pebble"), "-config", "pebble.json"]

    def process_options(self):
        return {"env": {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}}

    def trust(self):
        own = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        root = wait_until(lambda: self._root(own), "Pebble's root certificate")
        context = ssl.create_default_context(cadata=root)
        # For the threaded WebSocket client: see tests/services/caddy.py.
        context.maximum_version = ssl.TLSVersion.TLSv1_2
        return context

    def _root(self, own):
        try:
            return httpx.get("https://127.0.0.1:14001/roots/0", verify=own).text
        except httpx.TransportError:
            return None


class Proxy(Server):
    url = URL

    def __init__(self, folder, service):
        super().__init__(folder, port=443)
        self.service = service

    def command(self):
        return [
            find_program("caddy", package="caddy"),
            "run",
            "--config",
            self._mounted("Caddyfile"),
        ]

    def process_options(self):
        own = {"HOME": str(self.folder), "IMPOSTER_DOWN_PAGE": self._mounted("down")}
        return {"env": self.service["environment"] | own}

    def _mounted(self, name):
        sources = {one["target"]: one["source"] for one in self.service["volumes"]}
        return sources[f"/etc/caddy/{name}"]

    def serial_number(self):
        """That of the certificate which it serves, if that one is valid."""
        try:
            with self.tls.wrap_socket(socket.socket(), server_hostname=DOMAIN) as connection:
                connection.connect((DOMAIN, 443))
                return connection.getpeercert()["serialNumber"]
        except OSError:
            return None


@pytest.fixture(scope="module")
def online(tmp_path_factory):
    assert [name for name, one in psutil.net_if_stats().items() if one.isup] == ["lo"]
    folder = tmp_path_factory.mktemp("online")
    with Pebble(folder, port=14000) as pebble:
        options = [
            f"acme_ca https://127.0.0.1:{pebble.port}/dir",
            f"acme_ca_root {folder}/fullchain.pem",
            "renew_interval 8s",
        ]
        services = compose(folder, IMPOSTER_CADDY_OPTIONS=json.dumps("\n".join(options)))
        with Container(folder, services["web1"]) as site, Proxy(folder, services["proxy"]) as proxy:
            proxy.tls = pebble.trust()
            try:
                proxy.first = wait_until(proxy.serial_number, "a certificate", 120)
                yield site, proxy
            finally:
                print(proxy.log[-4000:], site.log[-4000:])  # noqa: T201 - shown if a test fails.


@pytest.fixture(scope="module")
def browser():
    """Chromium does not know Pebble. Every other client here checks the certificate."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, "--ignore-certificate-errors")


def test_a_domain_alone_gives_one_process_on_sqlite_that_restarts(tmp_path):
    services = compose(tmp_path)
    assert {name: one["restart"] for name, one in services.items()} == dict.fromkeys(
        ["web1", "proxy"], "unless-stopped"
    )
    assert services["web1"]["environment"]["DATABASE_URL"] == ""


def test_the_profile_adds_a_process_postgresql_and_redis(tmp_path):
    services = compose(tmp_path, POSTGRES_PASSWORD="pw", COMPOSE_PROFILES="several", PORT="81")
    assert services.keys() == {"web1", "web2", "proxy", "postgres", "redis"}
    assert services["proxy"]["environment"]["IMPOSTER_PROCESSES"] == "127.0.2.1:81 127.0.2.2:81"
    env = services["web2"]["environment"]
    assert env["DATABASE_URL"] == "postgres://imposter:pw@postgres/imposter"
    assert env["REDIS_URL"] == "redis://redis"


def test_every_documented_setting_reaches_the_process(tmp_path):
    manual = (ROOT / "docs/deployment.md").read_text().split("## Settings")[1].split("\n## ")[0]
    folders = {"IMPOSTER_DATA_DIR": "/srv/data", "IMPOSTER_BACKUP_DIR": "/srv/backups"}
    names = set(re.findall(r"`([A-Z_]{4,})`", manual)) - folders.keys()
    assert {"PORT", "SECRET_KEY", "IMPOSTER_LOG_LEVEL"} < names
    web = compose(tmp_path, **dict.fromkeys(names, "81"), **folders)["web1"]
    assert {name: web["environment"].get(name) for name in names} == dict.fromkeys(names, "81")
    mounted = {one["target"]: one["source"] for one in web["volumes"]}
    assert {name: mounted[web["environment"][name]] for name in folders} == folders


def test_the_image_is_healthy_and_does_not_run_as_root(online):
    site, _ = online
    run(*site.inside(*site.image["Healthcheck"]["Test"][1:]))
    assert run(*site.inside("id", "-u")) == f"{IMAGE_USER}\n"
    assert httpx.get(f"http://{DOMAIN}/rules/").headers["Location"] == f"{URL}/rules/"


def test_a_phone_plays_a_round_over_tls_with_its_service_worker(online, new_phone):
    phone = Phone(new_phone(online[1], reduced_motion="reduce")).start_game()
    wait_until_ready(phone)
    assert phone.page.evaluate("navigator.serviceWorker.controller.scriptURL").startswith(URL)
    assert sorted(play_round(phone).values()) == [0, 1, 1]


def test_the_certificate_renews_itself_and_a_room_plays_on(online):
    _, proxy = online
    with Party(URL, tls=proxy.tls) as party:
        party.play_to("clues")
        wait_until(lambda: proxy.serial_number() not in {None, proxy.first}, "a renewal", 120)
        party.play_to("result")
        assert {player.phase for player in party} == {"result"}


def test_a_nightly_backup_brings_back_a_room_after_the_database_is_lost(online):
    site, proxy = online
    backups = site.folder / "backups"
    first = wait_until(lambda: sorted(backups.glob("*.backup")), "the first backup")
    with Party(URL, tls=proxy.tls) as party:
        words = [player.word() for player in party.play_to("clues")]
        site.stop()
        assert "Back in a moment" in party.host.get("/").text
        # As if a night had passed.
        for day, path in enumerate(first, start=1):
            path.rename(backups / f"imposter-2020010{day}-040000.backup")
        site.start()
        (nightly,) = wait_until(
            lambda: [one for one in backups.glob("*.backup") if "-2020" not in one.name], "a backup"
        )
        site.stop()
        for path in (site.folder / "data").glob("imposter.sqlite3*"):
            path.unlink()

        run(*site.inside("imposter", "restore", f"/backups/{nightly.name}", "--no-input"))
        site.start()
        wait_until(lambda: party.host.get("/healthz").is_success, "the site")
        assert [player.connect().word() for player in party] == words
