import sys
import tomllib
from importlib import metadata

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from harness.site import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
APPS = PYPROJECT["tool"]["importlinter"]["root_packages"]
RUNTIME = PYPROJECT["project"]["dependencies"]
DEVELOPMENT = RUNTIME + PYPROJECT["dependency-groups"]["dev"]


def pins(file, system=None):
    versions = {}
    for line in (ROOT / file).read_text().splitlines():
        if line.startswith("-r "):
            versions |= pins(line.removeprefix("-r "), system)
        elif line and not line.startswith("#"):
            pin = Requirement(line)
            if not pin.marker or pin.marker.evaluate(system):
                assert canonicalize_name(pin.name) not in versions
                versions[canonicalize_name(pin.name)] = str(pin.specifier).removeprefix("==")
    return versions


def needed(requirements, extras=()):
    """The requirements that apply here, with everything that they require in turn."""
    for requirement in map(Requirement, requirements):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield requirement
            yield from needed(metadata.requires(requirement.name) or [], requirement.extras)


@pytest.mark.parametrize(
    ("file", "declared"), [("requirements.txt", RUNTIME), ("requirements-dev.txt", DEVELOPMENT)]
)
def test_whatever_is_needed_is_pinned_at_a_version_that_is_allowed(file, declared):
    pinned = pins(file)
    for requirement in needed(declared):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier, requirement


@pytest.mark.parametrize(
    ("platform", "machine"),
    [("darwin", "x86_64"), ("darwin", "arm64"), ("win32", "AMD64"), ("win32", "ARM64")],
)
def test_other_systems_have_one_allowed_pin_for_each_package(platform, machine):
    system = {"sys_platform": platform, "platform_machine": machine}
    pinned = pins("requirements.txt", system)
    assert pins("requirements.txt").keys() - pinned.keys() <= {"psycopg-binary"}
    for requirement in map(Requirement, RUNTIME):
        if not requirement.marker or requirement.marker.evaluate(system):
            assert pinned[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_pinned_versions_are_the_ones_being_tested():
    pinned = pins("requirements-dev.txt")
    assert {name: metadata.version(name) for name in pinned} == pinned


def test_whatever_the_site_imports_is_pinned_for_it():
    graph = grimp.build_graph(*APPS, include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    providers = metadata.packages_distributions()
    for module in imported - {*APPS, *sys.stdlib_module_names}:
        assert set(map(canonicalize_name, providers[module])) & set(pins("requirements.txt")), (
            module
        )
