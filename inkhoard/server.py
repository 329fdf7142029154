"""This small web server serves a site from memory. It listens on loopback only."""

import argparse
import contextlib
import errno
import os
import socketserver
import sys
import threading
import webbrowser
import zlib
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any, Self
from urllib.parse import unquote, urlsplit

# Saves belong to an origin, port included, so the port must be the same each time.
DEFAULT_PORT = 8642

# Our own table: the one in `mimetypes` differs from machine to machine.
CONTENT_TYPES = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "jpeg": "image/jpeg",
    "jpg": "image/jpeg",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "mjs": "text/javascript; charset=utf-8",
    "mp3": "audio/mpeg",
    "ogg": "audio/ogg",
    "png": "image/png",
    "svg": "image/svg+xml",
    "toml": "application/toml",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
    "wav": "audio/wav",
    "webmanifest": "application/manifest+json",
    "webp": "image/webp",
    "woff2": "font/woff2",
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix(self.server.base)
        if name in self.server.files:
            self.send_file(name, self.server.files[name])
        elif f"{path}/index.html".removeprefix(self.server.base) in self.server.files:
            self.respond(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{path}/"})
        else:
            page = self.server.files.get("404.html", b"Not found")
            self.respond(HTTPStatus.NOT_FOUND, {"Content-Type": CONTENT_TYPES["html"]}, page)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, name: str, body: bytes, extra: Mapping[str, str] | None = None) -> None:
        headers = {
            "Content-Type": CONTENT_TYPES.get(name.rpartition(".")[2], "application/octet-stream"),
            "Cache-Control": "no-cache",
            "ETag": f'"{len(body):x}-{zlib.crc32(body):x}"',
            **(extra or {}),
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.respond(HTTPStatus.NOT_MODIFIED, headers)
        else:
            self.respond(HTTPStatus.OK, headers, body)

    def respond(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for header, value in headers.items():
            self.send_header(header, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *args: Any, **kwargs: Any) -> None:
        """Stays quiet."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.

    def __init__(
        self,
        files: Mapping[str, bytes],
        port: int = 0,
        base: str = "/",
        handler: type[Handler] = Handler,
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.files = files
        self.base = base
        self.url = f"http://127.0.0.1:{self.server_address[1]}{base}"

    @contextlib.contextmanager
    def running(self) -> Iterator[Self]:
        """Serves from another thread until the block ends."""
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        with self:
            try:
                yield self
            finally:
                self.shutdown()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Tabs close at any moment.
            super().handle_error(request, client_address)


def add_play_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port (default: %(default)s; 0 takes any free one). Each port has its own saves",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def listen(port: int) -> Server:
    """Gives an empty server. Exits with a plain message if the port cannot be had."""
    try:
        return Server({}, port)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        sys.exit(f"Port {port} {cause}. Choose another with --port N.")


def play(server: Server, *, open_browser: bool) -> None:
    print(f"Inkhoard is at {server.url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        # A terminal browser would block, and there would be no server to answer it.
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
