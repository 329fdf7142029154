"""Words are held in lower case, but some are always written with a capital."""


def as_in_a_sentence(word: str, example: str) -> str:
    """A word keeps the capital that its example gives it, other than at the start.

    >>> as_in_a_sentence("february", "It snowed in February."), as_in_a_sentence("snow", "Snow!")
    ('February', 'snow')
    """
    return word.title() if f" {word.title()}" in example else word
