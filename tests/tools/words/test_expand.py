"""Gemini is played by a server on loopback that answers as Google documents."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tools.words import gemini
from tools.words.pack_files import read_pack

KEY = "made-up-key-for-tests"
WALRUS = {
    "word": "walrus",
    "pos": "noun",
    "topics": ["animals"],
    "definition": "A large Arctic sea mammal, with tusks.",
    "clue": "Long in the tooth from an early age.",
    "example": "A walrus dozed by the café.",
}
CSV = (
    "word,pos,topics,definition,clue,example\n"
    'walrus,noun,animals,"A large Arctic sea mammal, with tusks.",'
    "Long in the tooth from an early age.,A walrus dozed by the café.\n"
)


def reply(text, finish="STOP"):
    content = {"role": "model", "parts": [{"text": text}]}
    return 200, {"candidates": [{"content": content, "finishReason": finish}]}


def entries(*candidates):
    return reply(json.dumps(candidates))


def failure(code, status, message):
    return code, {"error": {"code": code, "status": status, "message": message}}


QUOTA = failure(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota.")


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, body))
        replies = self.server.replies
        status, answer = replies.pop(0) if len(replies) > 1 else replies[0]
        if status is None:
            return  # hangs up
        data = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.requests, server.replies = [], [entries(WALRUS)]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def expand(dev, folder, server, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(gemini, "FIRST_WAIT_SECONDS", 0.001)

    def run(*arguments, tier=("--tier", "uncommon")):
        url = f"http://127.0.0.1:{server.server_port}"
        result = dev("expand-pack", "--words", folder, "--base-url", url, *tier, *arguments)
        assert KEY not in result.out + result.err
        return result

    return run


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def added(folder):
    return (folder / "pack" / "uncommon.csv").read_text(encoding="utf-8")


def test_success_appends_and_asks_for_proofreading(expand, folder, server):
    code, out, _ = expand("--count", 7, "--topic", "Animals", "--model", "some-model")
    assert (code, added(folder)) == (0, CSV)
    assert "Proofread" in out
    ((path, headers, body),) = server.requests
    assert path.endswith("/models/some-model:generateContent")
    assert headers["x-goog-api-key"] == KEY
    assert body["generationConfig"]["responseMimeType"] == "application/json"
    assert body["generationConfig"]["responseJsonSchema"]["items"]["required"] == list(WALRUS)
    prompt = body["contents"][0]["parts"][0]["text"]
    assert all(part in prompt for part in ("7 new", "topic of animals", "words: otter"))


def test_a_quota_is_waited_out(expand, folder, server):
    server.replies = [QUOTA, failure(503, "UNAVAILABLE", "Overloaded."), entries(WALRUS)]
    assert (expand().code, added(folder), len(server.requests)) == (0, CSV, 3)


@pytest.mark.parametrize(
    ("answer", "cause", "tries"),
    [
        (failure(400, "INVALID_ARGUMENT", "API key not valid."), "refused the key", 1),
        (failure(403, "PERMISSION_DENIED", f"'api_key:{KEY}' is suspended."), "refused the key", 1),
        (failure(404, "NOT_FOUND", "Not found."), "--model", 1),
        (QUOTA, "quota is used up", gemini.ATTEMPTS),
        ((502, b"<html>Bad gateway</html>"), "502", gemini.ATTEMPTS),
        ((307, b""), "307", 1),
        ((200, {"promptFeedback": {"blockReason": "SAFETY"}}), "blocked the prompt (SAFETY)", 1),
        (reply(json.dumps([WALRUS]), "RECITATION"), "RECITATION", 1),
        (reply(json.dumps([WALRUS])[:50], "MAX_TOKENS"), "cut off", 1),
        (reply("Here are some words!"), "not valid JSON", 1),
        (reply('"walrus"'), "not a list of entries", 1),
        (reply("[]"), "no candidates", 1),
        ((200, {}), "empty", 1),
        ((200, b"<html>Sign in</html>"), "not a Gemini reply", 1),
        ((200, {"candidates": 3}), "not a Gemini reply", 1),
        ((None, None), "could not be reached", 1),
    ],
)
def test_a_failure_is_plain_and_changes_nothing(expand, folder, server, answer, cause, tries):
    server.replies, before = [answer], snapshot(folder)
    code, _, err = expand()
    assert cause in err
    assert (code, snapshot(folder), len(server.requests)) == (1, before, tries)


def test_bad_candidates_are_listed_with_reasons(expand, folder, server):
    server.replies = [
        entries(
            WALRUS | {"word": "otter"},
            WALRUS | {"word": "hippopotamus"},
            WALRUS | {"clue": "Walruses have them."},
            WALRUS | {"clue": 7},
            WALRUS | {"clue": f"Say {KEY}."},
            WALRUS | {"word": "\x1b[2J"},
            WALRUS | {"rarity": "rare"},
            "seal",
            WALRUS,
            WALRUS,
            WALRUS | {"word": "narwhal", "example": "A narwhal dived."},
        )
    ]
    code, out, _ = expand("--count", 1)
    causes = ["duplicate", "wrong length", "leaks", "no clue", "the key", "letters", "marked"]
    refusals = [line for line in out.splitlines() if line.startswith("- ")]
    for line, cause in zip(refusals, [*causes, "no word", "duplicate", "count"], strict=True):
        assert cause in line
    assert "\x1b" not in out
    assert (code, added(folder)) == (0, CSV)


def test_a_dry_run_writes_nothing(expand, folder):
    before = snapshot(folder)
    code, out, _ = expand("--dry-run")
    assert (code, snapshot(folder)) == (0, before)
    assert "+ walrus" in out


@pytest.mark.parametrize(
    ("key", "arguments", "cause"),
    [
        ("", [], "Set GEMINI_API_KEY"),
        ("two words", [], "no key has"),
        (KEY, ["--topic", "trains"], "no topic 'trains'"),
        (KEY, ["--count", "0"], "from 1 to"),
        (KEY, ["--model", "a b"], "not the name of a model"),
        (KEY, ["--from", "missing.csv"], "cannot be read"),
    ],
)
def test_a_bad_request_is_never_sent(expand, server, monkeypatch, key, arguments, cause):
    monkeypatch.setenv("GEMINI_API_KEY", key)
    code, _, err = expand(*arguments)
    assert cause in err
    assert (bool(code), server.requests) == (True, [])


def test_the_key_goes_over_no_other_scheme(expand, server):
    code, _, err = expand("--base-url", f"ftp://127.0.0.1:{server.server_port}")
    assert (code, server.requests) == (2, [])
    assert "only to https" in err


def test_a_failed_write_leaves_the_file_whole(expand, folder, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    before = snapshot(folder)
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "No space left" in expand().err
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    "data",
    [
        CSV.encode(),
        ("New words\n\n" + CSV + ",,,,,\n").replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace(",", ";").replace("; ", ", ").replace("walrus;n", "WALRUS;N").encode("cp1252"),
        json.dumps([WALRUS]).encode("utf-16"),
        json.dumps({"entries": [{k.title(): v for k, v in WALRUS.items()}]}).encode("utf-8-sig"),
    ],
)
def test_a_file_needs_no_key_however_it_was_saved(expand, folder, server, monkeypatch, data):
    monkeypatch.delenv("GEMINI_API_KEY")
    (folder / "new.txt").write_bytes(data)
    assert expand("--from", folder / "new.txt").code == 0
    assert (added(folder), server.requests) == (CSV, [])


def test_a_file_may_give_the_tier(expand, folder):
    path = folder / "new.json"
    path.write_text(json.dumps([WALRUS]))
    assert "--tier" in expand("--from", path, tier=()).err
    path.write_text(json.dumps([WALRUS | {"rarity": "Uncommon"}]))
    assert (expand("--from", path, tier=()).code, added(folder)) == (0, CSV)


def test_appending_follows_the_layout_of_the_file(expand, folder):
    layout = "Our words\nPos;Word;Notes;Topics;Definition;Clue;Example"
    (folder / "pack" / "uncommon.csv").write_text(layout)
    expand()
    assert added(folder).startswith(layout + "\nnoun;walrus;;animals;")
    assert read_pack(folder).get("walrus").definition == WALRUS["definition"]
