"""Writes the service worker, and the manifest that lets the site go on a home screen."""

import hashlib
import json

from tools.cache import Files
from tools.paths import ROOT
from tools.site.assets import FINGERPRINTED

MANIFEST = {
    "name": "Inkhoard",
    "short_name": "Inkhoard",
    "description": "Three word games and one lexicon.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#1d1a2f",
    "theme_color": "#1d1a2f",
    "categories": ["games", "education"],
    "icons": [
        {"src": "icons/icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": "icons/icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icons/icon-512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icons/icon-512.png", "sizes": "512x512", "purpose": "maskable"},
    ],
    "shortcuts": [
        {"name": "Today's puzzles", "url": "./#/daily"},
        {"name": "Lexicon", "url": "./#/lexicon"},
    ],
}

# No player needs these on the device.
NOT_STORED = ("404.html", "assets/starters/", "icons/preview.jpg")


def manifest() -> Files:
    return {"manifest.webmanifest": json.dumps(MANIFEST).encode()}


def service_worker(site: Files, version: str, snapshot: str) -> bytes:
    hashes = {
        path: hashlib.sha256(body).hexdigest()[:16]
        for path, body in sorted(site.items())
        if not path.startswith(NOT_STORED)
    }
    facts = json.dumps({"version": version, "snapshot": snapshot, "files": hashes})
    header = f"const BUILD = {{ ...{facts}, fingerprinted: /{FINGERPRINTED}/ }};\n"
    return header.encode() + (ROOT / "boot" / "service-worker.js").read_bytes()
