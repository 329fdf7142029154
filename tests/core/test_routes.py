"""A link means the same after mail and messaging programs have handled it."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.saves.routes import Route

CODES = st.from_regex(r"[A-Za-z0-9_-]{2,40}", fullmatch=True)
MISHAPS = {
    "a full stop": lambda link: link + ".",
    "an angle bracket": lambda link: link + "%3E",
    "a bracket and a comma": lambda link: link + "),",
    "tracking": lambda link: link + "?utm_source=x&utm_medium=email",
    "HTML": lambda link: link.replace("&", "&amp;"),
    "a space": lambda link: f"{link[:19]}%20{link[19:]}",
    "a line break": lambda link: f"{link[:19]}\r\n{link[19:]}",
    "an escaped line break": lambda link: f"{link[:19]}%0D%0A{link[19:]}",
    "a redirect": lambda link: "#" + quote(link[1:], safe=""),
    "two redirects": lambda link: "#" + quote(quote(link[1:], safe=""), safe=""),
}


@pytest.mark.parametrize("mishap", MISHAPS)
@given(code=CODES)
def test_a_mishandled_link_reads_as_the_clean_one(mishap, code):
    link = MISHAPS[mishap](f"#/lists/test?list={code}&practice")
    assert Route.parse(link) == Route("/lists/test", {"list": code, "practice": ""})


def test_a_route_with_no_query_survives_punctuation_too():
    assert Route.parse("#/scramble/daily.") == Route("/scramble/daily", {})
    assert Route.parse("#/?utm_source=x") == Route.parse("") == Route("/", {})


@given(st.text())
def test_any_address_can_be_read(text):
    assert Route.parse(text).path.startswith("/")
