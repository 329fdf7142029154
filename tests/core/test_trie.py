from hypothesis import given
from hypothesis import strategies as st

from game.core.words.trie import LEADS_TO_EVERYDAY, Graph, Level, Trie
from tools.words.trie_packer import pack_trie

spellings = st.text("abc", min_size=1, max_size=5)


editions = st.lists(
    st.dictionaries(spellings, st.sampled_from(Level), min_size=1), min_size=1, max_size=3
)


@given(editions, spellings)
def test_each_edition_of_a_packed_trie_answers_as_its_list_would(editions, probe):
    graph = Graph(pack_trie(*editions))
    for number, levels in enumerate(editions):
        trie = Trie(graph, number)
        longer = [word for word in levels if word.startswith(probe) and word != probe]
        leads_on = bool(trie.flags[trie.follow(graph.root, probe)] & LEADS_TO_EVERYDAY)
        assert list(trie) == sorted(levels)
        assert trie.level(probe) == levels.get(probe)
        assert trie.has_prefix(probe) == (probe in levels or bool(longer))
        assert leads_on == any(levels[word] is Level.EVERYDAY for word in longer)


def test_odd_text_is_simply_not_a_word(words):
    assert not [
        text for text in ("", " ", "CAT", "cat ", "café", "c\0t") if text in words.dictionary
    ]
