"""WebKit, the engine of every browser on an iPhone, as Debian builds it for GTK."""

import os
import signal
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from harness.programs import Server, find_program


class WebKit(Server):
    """Its WebDriver server, on a display of its own. It drives one window at a time."""

    def command(self):
        find_program("xauth", package="xauth")
        xvfb = find_program("xvfb-run", package="xvfb")
        driver = find_program("WebKitWebDriver", package="webkit2gtk-driver")
        return [xvfb, "--auto-servernum", driver, f"--port={self.port}"]

    def process_options(self):
        # Without a graphics card, compositing only slows every frame down.
        env = {**os.environ, "HOME": str(self.folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        return {"env": env, "start_new_session": True}

    def stop(self):
        """xvfb-run passes no signal on, so its whole process group gets this one."""
        if self.running:
            os.killpg(self.process.pid, signal.SIGTERM)
            self.process.wait()

    kill = stop

    def open_window(self, *, scripts=True):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        # This drops a page's own scripts, and leaves the driver's.
        options.add_argument(f"--enable-javascript-markup={str(scripts).lower()}")
        connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{self.port}"))
        window = webdriver.Remote(connection, options=options)
        window.set_window_size(450, 900)
        return window
