"""A slip is one letter added, dropped or changed, or two neighbours swapped."""

from string import ascii_lowercase


def slips_of(word: str) -> set[str]:
    """Gives every text that is one slip away.

    >>> {"recieve", "receve", "receeve", "recceive"} <= slips_of("receive")
    True
    """
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    dropped = {start + rest[1:] for start, rest in cuts}
    swapped = {start + rest[1:2] + rest[:1] + rest[2:] for start, rest in cuts}
    typed = {
        start + letter + after
        for start, rest in cuts
        for letter in ascii_lowercase
        for after in (rest, rest[1:])
    }
    return (dropped | swapped | typed) - {word}
