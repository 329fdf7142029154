"""The service worker stores the site by itself, apart from the translations."""

import js


def store_translations(name: str) -> None:
    """Keeps this file under `data/` on the device in place of any other language's, or none."""
    js.inkhoard.storeTranslations(name and f"data/{name}")
