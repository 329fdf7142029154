import pytest

from tools.errors import CommandError
from tools.paths import ROOT
from tools.site.compatibility import OLDEST, check_compatibility, too_new
from tools.site.runtime import check_ios_guard

TOO_NEW = {
    "static.js": "const { promise } = Promise.withResolvers();",
    "method.js": "words.isSubsetOf(others);",
    "function.js": "requestIdleCallback(work);",
    "syntax.js": "/[a-z]/v.test(word);",
    "bridge.py": "shown = element.raw.checkVisibility()",
    "global.py": "signal = js.AbortSignal.any(signals)",
    "property.css": "a { field-sizing: content }",
    "unprefixed.css": "a { backdrop-filter: blur(2px) }",
    "function.css": "a { color: light-dark(red, blue) }",
    "easing.css": "a { --spring: linear(0, 1.2, 1) }",
    "unit.css": "a { height: 2cap }",
    "alternative.css": 'a::after { content: "x" / "" }',
    "selector.css": "a:user-invalid { top: 0 }",
    "nested.css": "a { & b { top: 0 } }",
    "bare-nested.css": "a { top: 0; b { top: 0 } }",
    "rule.css": "@starting-style { a { top: 0 } }",
    "attribute.html": "<div popover>",
    "element.part": "<search></search>",
}
SOUND = {
    "old.js": "const last = words.at(-1) ?? structuredClone(await read());",
    "old.py": "js.document.querySelector(name).showModal()",
    "old.css": "a:has(b) { color: color-mix(in srgb, red, blue); height: 1dvh }",
    "prefixed.css": "a { -webkit-backdrop-filter: blur(2px); backdrop-filter: blur(2px) }",
    "fallback.css": "a { color: red; color: light-dark(red, blue) }",
    "guarded.css": "@supports (field-sizing: content) { a { field-sizing: content } }",
    "optional.css": "a { text-wrap: balance }",
    "old.html": '<dialog inert title="popover">',
}


def test_what_safari_16_4_lacks_is_found_and_what_has_a_fallback_is_not():
    faults = too_new(TOO_NEW | SOUND)
    assert {fault.partition(":")[0] for fault in faults} == TOO_NEW.keys()
    assert all("safari 16.4" in fault for fault in faults)


def test_a_style_that_is_too_new_fails_the_build_and_names_its_line():
    with pytest.raises(CommandError, match=r"styles/a.css:2: field-sizing is missing from safari"):
        check_compatibility({"styles/a.css": b"a {\n  field-sizing: content }"})


def test_a_pyodide_without_the_guard_for_ios_fails_the_build():
    with pytest.raises(CommandError, match=r"pyodide\.asm\.js has no guard"):
        check_ios_guard({"pyodide.js": b"/iPad|iPhone|iPod/", "pyodide.asm.js": b"compile()"})


def test_the_docs_name_the_browsers_that_the_build_checks():
    docs = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    for browser in ("Safari", "Chrome", "Firefox"):
        assert f"{browser} {OLDEST[browser.lower()]}" in docs
