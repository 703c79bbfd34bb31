"""Starts the machine's Chromium, for the tests and for the scripts that take pictures."""

from playwright.sync_api import Browser, Playwright

from harness.programs import find_program

# The shell first: the whole browser draws a window of its own for every phone.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    chromium = find_program(*CHROMIUMS, package="chromium-headless-shell")
    return playwright.chromium.launch(executable_path=chromium, args=[*OFFLINE_FLAGS, *flags])
