"""deploy/up, against a `docker` that only writes down what it is asked."""

import os
import re
import shutil
import stat
import subprocess

import pytest

from harness.site import ROOT

DOCKER = """#!/bin/sh
echo "$*" >>../asked
case $* in
    *"$FAILING"*) exit 1 ;;
    "compose ps"*) echo "$RUNNING" ;;
esac
"""
START = "compose up --detach --no-deps --wait "


@pytest.fixture
def up(tmp_path):
    (tmp_path / "deploy").mkdir()
    shutil.copy(ROOT / "deploy/up", tmp_path / "deploy")
    for name, script in {"docker": DOCKER, "systemctl": "#!/bin/sh\n"}.items():
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)

    def up(*arguments, running="", failing="nothing"):
        (tmp_path / "asked").write_text("")
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "RUNNING": running, "FAILING": failing}
        result = subprocess.run(
            [tmp_path / "deploy/up", *arguments],
            env=env,
            capture_output=True,
            text=True,
            check=False,
        )
        result.asked = (tmp_path / "asked").read_text()
        result.started = re.findall(f"{START}(.*)", result.asked)
        return result

    return up


@pytest.fixture
def settings_file(tmp_path):
    return tmp_path / "deploy/.env"


def test_a_domain_is_all_that_a_new_site_needs(up, settings_file):
    assert up("https://imposter.example.org/").started == ["web1", "--force-recreate proxy"]
    assert settings_file.read_text() == "IMPOSTER_PUBLIC_URL=https://imposter.example.org\n"
    assert stat.S_IMODE(settings_file.stat().st_mode) == 0o600
    assert up("imposter.example.org").returncode == 0


def test_several_processes_get_a_password_and_restart_in_turn(up, settings_file):
    started = up("imposter.example.org", "--several").started
    assert started == ["postgres redis", "web1", "web2", "--force-recreate proxy"]
    assert re.search(r"^POSTGRES_PASSWORD=[0-9a-f]{48}$", settings_file.read_text(), re.MULTILINE)


def test_a_site_that_was_set_up_on_postgresql_stays_there(up, settings_file):
    settings_file.write_text("IMPOSTER_PUBLIC_URL=https://example.org\nPOSTGRES_PASSWORD=secret")
    up()
    assert "web2" in up().started
    assert settings_file.read_text().endswith("=secret\nCOMPOSE_PROFILES=several\n")


def test_an_upgrade_pulls_builds_and_backs_up_before_it_restarts_anything(up):
    up("imposter.example.org")
    before = up(running="1f2e").asked.partition(START)[0]
    assert re.search(r"compose pull.*compose build --pull.*web1 backup", before, re.DOTALL)
    for step in ("pull", "build", "backup"):
        failed = up(running="1f2e", failing=step)
        assert (failed.returncode, failed.started) == (1, [])


@pytest.mark.parametrize(
    ("written", "arguments", "failing", "reason"),
    [
        ("", [], "nothing", "Usage"),
        ("", ["example.org", "--many"], "nothing", "Usage"),
        ("", ["http://example.org"], "nothing", "is not a domain"),
        ("", ["example.org"], "version", "Install Docker"),
        ("", ["example.org"], "info", "Docker does not answer"),
        ("https://example.org", ["example.net"], "nothing", "has other settings"),
        ("https://example.org", ["example.org", "--several"], "nothing", "has other settings"),
        ("https://example.org/", [], "nothing", "no slash"),
    ],
)
def test_a_slip_is_refused_with_its_reason(up, settings_file, written, arguments, failing, reason):
    if written:
        settings_file.write_text(f"IMPOSTER_PUBLIC_URL={written}\n")
    result = up(*arguments, failing=failing)
    assert reason in result.stderr
    assert (result.returncode, result.started) == (1, [])
    assert settings_file.exists() == bool(written)
