"""Asks Gemini for candidate entries. The only module that needs Google's SDK."""

import json
import logging

import httpx2
from google import genai
from google.genai import errors, types

from game.core.words.pack import Pack, Rarity
from tools.errors import CommandError
from tools.words.entry_rules import LONGEST, PARTS_OF_SPEECH
from tools.words.pack_files import COLUMNS

ATTEMPTS = 4  # the SDK retries 408, 429 and 5xx, doubling its wait each time
FIRST_WAIT_SECONDS = 1.0
TIMEOUT_SECONDS = 180

AUDIENCES = {
    "common": "words that a child knows",
    "uncommon": "words that an adult knows but a young child may not",
    "rare": "words that few adults know and any would be glad to learn, not merely obscure ones",
}
BRIEF = """Write {count} new entries for a family word game: {audience}{topic}.

word: 4 to 9 letters a-z, lower case, a base form, spelt alike in Britain and America, no names.
topics: one to three of: {topics}.
definition: plain and right, in your own words, at most {longest} characters.
clue: a playful nudge towards the word, not the definition again.
example: a natural sentence that uses the word in the same sense.
Neither the definition nor the clue may hold the word, its stem, or a part of it.
Use British spelling. Nothing rude or sexual.

Entries in the right style:
{samples}

Do not use any of these words: {taken}"""


def prompt_for(pack: Pack, rarity: Rarity, count: int, topic: str | None) -> str:
    tier = [entry for entry in pack.entries if entry.rarity == rarity]
    samples = [{name: getattr(e, name) for name in COLUMNS} for e in tier[:: len(tier) // 3 + 1]]
    return BRIEF.format(
        count=count,
        audience=AUDIENCES[rarity],
        topic=f", all on the topic of {topic}" if topic else "",
        topics=", ".join(pack.aliases),
        longest=LONGEST["definition"],
        samples="\n".join(map(json.dumps, samples)),
        taken=" ".join(sorted(entry.word for entry in pack.entries)),
    )


def ask(prompt: str, topics: list[str], *, key: str, model: str, base_url: str | None) -> str:
    """The text of a whole reply."""
    logging.getLogger("google_genai").setLevel(logging.ERROR)
    options = types.HttpOptions(
        base_url=base_url,
        timeout=TIMEOUT_SECONDS * 1000,
        retry_options=types.HttpRetryOptions(
            attempts=ATTEMPTS, initial_delay=FIRST_WAIT_SECONDS, jitter=FIRST_WAIT_SECONDS
        ),
        client_args={"follow_redirects": False},  # a redirect would carry the key elsewhere
    )
    config = types.GenerateContentConfig(
        response_mime_type="application/json", response_json_schema=_schema(topics)
    )
    try:
        with genai.Client(api_key=key, vertexai=False, http_options=options) as client:
            reply = client.models.generate_content(model=model, contents=prompt, config=config)
    except errors.APIError as error:
        raise CommandError(_explain(error, model)) from None
    except httpx2.HTTPError as error:
        raise CommandError(f"Gemini could not be reached: {error or 'no answer'}.") from None
    except (ValueError, TypeError, AttributeError):  # the SDK, on a body of the wrong shape
        raise CommandError("The server's answer is not a Gemini reply in JSON.") from None
    return _whole_text(reply)


def _schema(topics: list[str]) -> dict[str, object]:
    fields: dict[str, object] = {name: {"type": "string"} for name in COLUMNS}
    fields["pos"] = {"type": "string", "enum": list(PARTS_OF_SPEECH)}
    fields["topics"] = {"type": "array", "items": {"type": "string", "enum": topics}}
    entry = {"type": "object", "properties": fields, "required": list(COLUMNS)}
    return {"type": "array", "items": entry}


def _explain(error: errors.APIError, model: str) -> str:
    said = f"({error.code}: {' '.join(str(error.message).split())[:2000]})"
    if error.code in (401, 403) or "API_KEY_INVALID" in str(error) or "API key" in said:
        return f"Gemini refused the key in GEMINI_API_KEY {said}."
    if error.code == 429:
        return f"The quota is used up, after {ATTEMPTS} tries. Try again later {said}."
    if error.code == 404:
        return f"Gemini has no model {model!r}. Name a current one with --model {said}."
    return f"Gemini answered with an error {said}."


def _whole_text(reply: types.GenerateContentResponse) -> str:
    if reply.prompt_feedback and reply.prompt_feedback.block_reason:
        raise CommandError(
            f"Gemini blocked the prompt ({reply.prompt_feedback.block_reason.value})."
        )
    reason = reply.candidates[0].finish_reason if reply.candidates else None
    if reason == types.FinishReason.MAX_TOKENS:
        raise CommandError("Gemini's reply was cut off. Ask for fewer words with --count.")
    if reason not in (None, types.FinishReason.STOP):
        raise CommandError(f"Gemini stopped or blocked its reply ({reason and reason.value}).")
    if not reply.text:
        raise CommandError("Gemini's reply was empty.")
    return reply.text
