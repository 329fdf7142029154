"""This repairs what the first release left in the lexicon, where one bucket cannot do it alone."""

from game.core.learning.lexicon import BUCKETS, bucket_for
from game.core.saves.keys import without
from game.core.saves.store import Store


def move_to_own_bucket(store: Store, word: str) -> None:
    """Its import could leave a word in another bucket, where it is listed but cannot be changed."""
    home = bucket_for(word)
    for key in BUCKETS:
        if key is not home and (record := store.read(key).get(word)):
            store.write(home, home.merged(store.read(home), {word: record}))
            if store.is_saved(home, word):
                store.write(key, without(store.read(key), word))
