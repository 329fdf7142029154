"""The text in the browser's storage, behind methods that never raise."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal, NamedTuple, Protocol

PREFIX = "inkhoard:"  # Other sites may share the origin.
Failure = Literal["blocked", "full"]


class StorageError(Exception):
    def __init__(self, cause: Failure) -> None:
        self.cause = cause


class Backend(Protocol):
    """A backend is `localStorage`, or anything like it. Every method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Problem(NamedTuple):
    kind: Literal[Failure, "damaged", "newer"]
    label: str = ""
    cause: str = ""


class Texts:
    def __init__(self, backend: Backend, report: Callable[[Problem], None]) -> None:
        self._backend, self.report = backend, report
        self.last_failure: Failure | None = None

    def get(self, name: str) -> str | None:
        try:
            return self._backend.get(PREFIX + name)
        except StorageError as error:
            if self.last_failure is None:
                self.last_failure = error.cause
                self.report(Problem(error.cause))
            return None

    def put(self, name: str, text: str) -> bool:
        try:
            self._backend.put(PREFIX + name, text)
        except StorageError as error:
            self.last_failure = error.cause
            return False
        return True

    def names(self) -> list[str]:
        with suppress(StorageError):
            return [
                name[len(PREFIX) :] for name in self._backend.names() if name.startswith(PREFIX)
            ]
        return []

    def erase(self, names: Iterable[str]) -> None:
        with suppress(StorageError):
            for name in names:
                self._backend.remove(PREFIX + name)
