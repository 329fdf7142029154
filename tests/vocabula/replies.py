"""Stand-in replies, in the shapes that Datamuse and dictionaryapi.dev document."""

import json


def candidates(*listed):
    return json.dumps(
        [
            {"word": each, "score": 9, "tags": ["n"]} if isinstance(each, str) else each
            for each in listed
        ]
    )


def article(*definitions):
    senses = [
        {"definition": text, "synonyms": [], "example": "An example."} for text in definitions
    ]
    return json.dumps(
        [{"word": "…", "meanings": [{"partOfSpeech": "noun", "definitions": senses}]}]
    )
