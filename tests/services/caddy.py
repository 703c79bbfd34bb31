"""Caddy with the file in deploy/, on loopback, signing its own certificate."""

import os
import ssl

from harness.ports import free_port
from harness.programs import Server, find_program
from harness.site import ROOT


class Caddy(Server):
    """Set `sites` to the processes before starting it."""

    def __init__(self, folder, **env):
        super().__init__(folder)
        self.program = find_program("caddy", package="caddy")
        self.plain_port = free_port()
        self.sites = ()
        self.env = env

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"

    @property
    def tls(self):
        root = self.folder / "caddy/pki/authorities/local/root.crt"
        context = ssl.create_default_context(cafile=root)
        # The threaded WebSocket client reads while it writes, which now and then corrupts a
        # TLS 1.3 connection as its session tickets arrive. Chromium covers that version.
        context.maximum_version = ssl.TLSVersion.TLSv1_2
        return context

    def command(self):
        return [self.program, "run", "--config", str(ROOT / "deploy/Caddyfile")]

    def process_options(self):
        options = [
            # No certificate authority is asked, and this machine is not made to trust ours.
            "local_certs",
            "skip_install_trust",
            "default_bind 127.0.0.1",
            f"http_port {self.plain_port}",
            f"https_port {self.port}",
        ]
        env = {
            **dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(self.folder)),
            "IMPOSTER_PUBLIC_URL": self.url,
            "IMPOSTER_PROCESSES": " ".join(f"127.0.0.1:{site.port}" for site in self.sites),
            "IMPOSTER_DOWN_PAGE": str(ROOT / "deploy/down"),
            "IMPOSTER_CADDY_OPTIONS": "\n".join(options),
        }
        return {"env": os.environ | env | self.env}

    def is_ready(self):
        try:
            ssl.get_server_certificate(("127.0.0.1", self.port))
        except OSError:
            return False
        return True
