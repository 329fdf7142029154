"""Finding or getting a browser, on a machine whose PATH and installers are stand-ins."""

import os
from types import SimpleNamespace

import pytest

from tools import chromium
from tools.errors import CommandError

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in browsers are Unix programs")


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Has no browser. `installs` maps the last word of a command to the program it brings."""

    def run(*command):
        machine.ran.append(command[-1])
        if name := machine.installs.get(command[-1]):
            add(name)

    def add(name):
        (tmp_path / name).touch(0o755)
        return str(tmp_path / name)

    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=tmp_path / "download"))
    machine = SimpleNamespace(
        ran=[], installs={}, add=add, find=lambda: chromium.executable(playwright)
    )
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("INKHOARD_BROWSER", raising=False)
    monkeypatch.setattr(chromium, "_run", run)
    monkeypatch.setattr(chromium, "DEBIAN", tmp_path / "debian_version")
    return machine


def test_the_chosen_browser_comes_before_one_on_path_and_nothing_is_installed(machine, monkeypatch):
    on_path, chosen = machine.add("google-chrome"), machine.add("mine")
    assert machine.find() == on_path
    monkeypatch.setenv("INKHOARD_BROWSER", "mine")
    assert machine.find() == chosen
    monkeypatch.setenv("INKHOARD_BROWSER", "absent")
    with pytest.raises(CommandError, match="'absent', which is not a program"):
        machine.find()
    assert machine.ran == []


def test_playwright_downloads_one_once(machine):
    machine.installs["chromium"] = "download"
    assert machine.find().endswith("download")
    machine.find()
    assert machine.ran == ["chromium"]


def test_failing_that_only_root_on_debian_gets_one_from_apt(machine, monkeypatch):
    machine.add("debian_version")
    machine.installs[chromium.SHELL] = chromium.SHELL
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(CommandError, match="playwright install --with-deps chromium"):
        machine.find()
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert machine.find().endswith(chromium.SHELL)
