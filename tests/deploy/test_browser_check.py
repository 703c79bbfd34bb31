"""The linters of scripts/browsers/check refuse what a supported browser lacks, and no more."""

import json
import subprocess

import pytest

from harness.site import ROOT

# Each line, and whether it is refused.
CSS = {
    ".card { .word { color: red; } }": True,
    ".card { &:hover { color: red; } }": True,
    ".card { @media print { color: red; } }": True,
    ".card:popover-open { color: red; }": True,
    ".card { color: color-mix(in srgb, red, blue); }": True,
    ".card { color: light-dark(red, blue); }": True,
    ".card { color: rgb(from red r g b); }": True,
    "@media (width > 30em) { .card { color: red; } }": True,
    "@media (min-width: 30em) { .card:has(.word) { height: 50dvh; width: 9cqi; } }": False,
}
JAVASCRIPT = {
    "AbortSignal.timeout(1);": True,
    "AbortSignal.any([]);": True,
    "Promise.withResolvers();": True,
    "sheet.showPopover();": True,
    "players.toSorted();": True,
    "requestIdleCallback(draw);": True,
    "/(?<=a)b/.test(word);": True,
    "class Line { static {} }": True,
    "sheet.showModal(players.at(-1), line.check(), navigator.wakeLock?.request());": False,
}


def lint(linter, lines, name):
    program = ROOT / "node_modules/.bin" / linter
    if not program.exists():
        pytest.skip(f"needs {linter}, which scripts/lint installs")
    json_option = "--formatter=json" if linter == "stylelint" else "--format=json"
    config = f"--config=scripts/browsers/{linter}.config.mjs"
    command = [program, config, json_option, "--stdin", f"--stdin-filename=static/{name}"]
    run = subprocess.run(
        command, input="\n".join(lines), cwd=ROOT, text=True, capture_output=True, check=False
    )
    assert run.returncode != 0
    [report] = json.loads(run.stdout or run.stderr)
    return report


def verdicts(lines, complaints):
    refused = {complaint["line"] for complaint in complaints}
    return {line: number in refused for number, line in enumerate(lines, 1)}


def test_css_that_is_too_new_is_refused():
    assert verdicts(CSS, lint("stylelint", CSS, "new.css")["warnings"]) == CSS


def test_javascript_that_is_too_new_is_refused():
    assert verdicts(JAVASCRIPT, lint("eslint", JAVASCRIPT, "new.js")["messages"]) == JAVASCRIPT
