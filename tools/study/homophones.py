"""A homophone sounds like another word, in an American accent or in one that drops its Rs."""

import re
from collections import defaultdict
from collections.abc import Container

from tools.words.pronunciation import cmu_dictionary

_R_BEFORE_NO_VOWEL = re.compile(r" R(?! [AEIOU])")


def homophones(known: Container[str]) -> list[str]:
    """A word is listed only if both it and the word that it sounds like are `known`."""
    by_sound = defaultdict(set)
    for word, ways in cmu_dictionary().items():
        for phones in ways if word in known else ():
            american = " ".join(phones).replace("2", "1")
            without_r = _R_BEFORE_NO_VOWEL.sub("", re.sub("ER0(?! [AEIOU])", "AH0", american))
            by_sound["American", american].add(word)
            # Of the other vowels, each stays apart from itself with an R: COT is not CART.
            if "AO1" in american or " R" not in american:
                by_sound["without R", without_r].add(word)
    return sorted({word for alike in by_sound.values() if len(alike) > 1 for word in alike})
