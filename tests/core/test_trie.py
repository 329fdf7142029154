from hypothesis import given
from hypothesis import strategies as st

from game.core.words.trie import LEADS_TO_EVERYDAY, Level, Trie
from tools.words.trie_packer import pack_trie

spellings = st.text("abc", min_size=1, max_size=5)


@given(st.dictionaries(spellings, st.sampled_from(Level), min_size=1), spellings)
def test_a_packed_trie_answers_as_the_list_would(levels, probe):
    trie = Trie(pack_trie(levels))
    longer = [word for word in levels if word.startswith(probe) and word != probe]
    leads_on = bool(trie.follow(trie.root, probe) & LEADS_TO_EVERYDAY)
    assert list(trie) == sorted(levels)
    assert trie.level(probe) == levels.get(probe)
    assert trie.has_prefix(probe) == (probe in levels or bool(longer))
    assert leads_on == any(levels[word] is Level.EVERYDAY for word in longer)


def test_odd_text_is_simply_not_a_word(words):
    assert not [
        text for text in ("", " ", "CAT", "cat ", "café", "c\0t") if text in words.dictionary
    ]
