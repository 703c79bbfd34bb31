"""Both ways of installing give a site that runs with no checkout in sight."""

import re
import shutil
import subprocess
import sys

import httpx
import pytest

from harness.programs import find_program
from harness.site import ROOT, Site

SHIPPED = ["config", "feedback", "game", "locale", "rooms", "static", "templates", "wordpacks"]
MOVED_INTO_CONFIG = {"locale", "static", "templates"}


def run(*command, cwd):
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def build_wheel(source):
    # With no target named, the wheel is built from the sdist, which tries both.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    (wheel,) = source.glob("dist/*.whl")
    return wheel


def commit(source):
    git = find_program("git", package="git")
    identity = ("-c", "user.name=Tests", "-c", "user.email=tests@example.org")
    run(git, "init", "--quiet", cwd=source)
    run(git, "add", ".", cwd=source)
    run(git, *identity, "commit", "--quiet", "--no-gpg-sign", "--message=Everything", cwd=source)
    return f"git+{source.as_uri()}"


def install(package, target):
    # The dependencies are borrowed from this environment, so that nothing is downloaded.
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--quiet")
    pip = (sys.executable, "-m", "pip")
    run(*pip, "install", *offline, "--target", target, package, cwd=target.parent)
    return target


def contents(target):
    """Every installed file, apart from pip's notes on where it came from."""
    files = (path for path in target.rglob("*") if path.is_file())
    return {
        path.relative_to(target): path.read_bytes()
        for path in files
        if path.name not in {"direct_url.json", "RECORD"}
    }


@pytest.fixture
def source(tmp_path):
    """A copy of the work tree, so that changes are tested before they are committed."""
    copy = tmp_path / "source"
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(lambda path: path.is_file() and path.name != ".git", ROOT.iterdir()):
        shutil.copy(file, copy)
    return copy


def test_a_wheel_and_a_clone_install_one_copy_that_serves_pages_styles_and_packs(source, tmp_path):
    files = [path.relative_to(source) for name in SHIPPED for path in (source / name).rglob("*.*")]
    from_git = install(commit(source), tmp_path / "from_git")
    target = install(build_wheel(source), tmp_path / "from_wheel")
    shutil.rmtree(source)

    assert contents(from_git) == contents(target)
    for file in files:
        assert (target / ("config" if file.parts[0] in MOVED_INTO_CONFIG else "") / file).exists()

    with Site(tmp_path, program=[target / "bin/imposter"], PYTHONPATH=str(target)) as site:
        home = httpx.get(f"{site.url}/").raise_for_status().text
        assert httpx.get(site.url + re.search(r"/static/\S+\.css", home)[0]).is_success
        assert "Pizza" in httpx.get(f"{site.url}/words/food/").text
        assert httpx.get(f"{site.url}/admin/login/").is_success
        assert "bin/imposter createsuperuser" in site.log
