"""The form in which a word was met can show which of its meanings is meant."""

from collections.abc import Iterable

from game.core.words.definitions import FORMS, Meaning, Sense, sentence

_FORM_NAMES = {form.name for form in FORMS.values()}


def meaning_of_base(base: str, senses_of_form: Iterable[Sense]) -> Meaning | None:
    """Gives the base's meaning in the part of speech of the form, if it is a form of that base.

    >>> meaning_of_base("moor", [Sense("verb", "Past tense of moor: to tie up.")])
    Meaning(pos='verb', text='To tie up.')
    """
    for sense in senses_of_form:
        name, _, gloss = sense.definition.partition(f" of {base}: ")
        if gloss and name.lower() in _FORM_NAMES:
            return Meaning(sense.pos, sentence(gloss))
    return None
