import json

from playwright.sync_api import expect

from tests.browser.harness import reload
from tests.browser.player import control, downloaded, go, stored, upload
from tests.browser.shell.helpers import report


def test_settings_take_effect_at_once_and_are_remembered(visit):
    page = visit("/settings", reduced_motion=True)
    root = page.locator("html")
    expect(root).to_have_attribute("data-motion", "reduced")
    page.get_by_label("Full").check()
    page.get_by_label("High contrast").check()
    page.get_by_label("Look up typed topics").uncheck()
    page.get_by_label("Effects volume").fill("35")
    expect(root).to_have_attribute("data-motion", "full")
    expect(root).to_have_attribute("data-contrast", "high")
    reload(page)
    expect(root).to_have_attribute("data-contrast", "high")
    expect(page.get_by_label("Effects volume")).to_have_value("35")
    expect(page.get_by_label("Look up typed topics")).not_to_be_checked()

    page.get_by_label("Like my device").check()
    expect(root).to_have_attribute("data-motion", "reduced")
    page.emulate_media(reduced_motion="no-preference")
    expect(root).to_have_attribute("data-motion", "full")


def test_erasing_asks_first_and_offers_the_export(visit):
    page = visit("/settings", storage=stored(settings={"untimed": True}) | {"other-site": "1"})
    control(page, "erase").click()
    control(page, "cancel").click()
    control(page, "erase").click()
    file = downloaded(page, control(page, "export-first"))
    assert json.loads(file)["saved"]["settings"]["untimed"]
    control(page, "confirm").click()
    expect(report(page)).to_have_text("Everything has been erased.")
    expect(page.get_by_label("Untimed Scramble")).not_to_be_checked()
    assert page.evaluate("Object.keys(localStorage)") == ["other-site"]


def test_a_file_that_cannot_be_imported_gets_its_cause_and_python_lives_on(visit):
    page = visit("/settings")
    markup = {"app": "inkhoard", "v": 1, "saved": {"lists": {"<img src=x>": 1}}}
    for file, cause in [
        (b"[" * 200_000, "nested too deep"),
        (b"", "That file is empty"),
        (b"word,meaning", "is not JSON"),
        (json.dumps(markup).encode("utf-16"), "word lists: <img src=x> is not allowed"),
    ]:
        upload(control(page, "import"), file)
        expect(report(page)).to_contain_text(cause)
        expect(report(page)).to_contain_text("Nothing was changed.")
    assert page.evaluate("localStorage.length") == 0
    go(page, "/", "home")
