import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.wordlists import ListWord, WordList
from game.core.saves.links import LinkError, LinkFormat, versions_in
from tests.storage import damaged

FORMAT = LinkFormat("list", WordList, rules=1)
SENT = WordList("Week <1> é", (ListWord("otter", "swims"), ListWord("heron")))
CODE = FORMAT.write(SENT, 7)


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def outcome(code):
    try:
        return FORMAT.read(code)
    except LinkError as error:
        return str(error)


def test_a_code_needs_no_escaping_and_reads_back():
    assert CODE.replace("-", "").replace("_", "").isalnum()
    assert outcome(CODE) == SENT


def test_a_code_cut_anywhere_is_refused():
    assert all("damaged" in outcome(CODE[:length]) for length in range(len(CODE)))


@given(st.integers(0, len(CODE) - 1), st.characters())
def test_an_altered_code_is_refused_or_means_the_same(at, character):
    result = outcome(CODE[:at] + character + CODE[at + 1 :])
    assert result == SENT or "damaged" in result


@given(damaged('["list",1,7,["Week",[["otter","swims"],["heron"]]]]'))
def test_a_well_packed_code_with_bad_content_gets_a_message(text):
    result = outcome(packed(text.encode()))
    assert isinstance(result, WordList) or result.startswith("This link")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("A" * 5_000_000, "too long"),
        (packed(b" " * 10_000_000), "too long"),
        (packed(b"[" * 60_000), "damaged"),
        (packed(b"\xff\xfe"), "damaged"),
        (LinkFormat("list", WordList, rules=2).write(SENT, 7), "other rules"),
        (LinkFormat("forge", WordList, rules=1).write(SENT, 7), "another part"),
    ],
    ids=["long", "unpacks huge", "deep", "not text", "rules", "kind"],
)
def test_the_message_names_the_cause(code, cause):
    assert cause in outcome(code)


def test_a_code_names_its_rules_and_dictionary():
    assert versions_in(CODE) == (1, 7)
