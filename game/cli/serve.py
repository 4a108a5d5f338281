"""Runs `demineur serve`, which serves the game to a browser on this machine."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .failure import Failure
from .site import built_site

MEDIA_TYPES = {
    # Stated here because the system's own table, on Windows above all, may be wrong.
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | MEDIA_TYPES

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed during a download
            super().handle()

    def end_headers(self) -> None:
        # As GitHub Pages does, so that a sandboxed iframe works here too.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing: a player has no use for a line per request."""


def serve(port: int) -> None:
    if not 0 <= port <= 65535:
        raise Failure("--port goes from 0 to 65535")
    handler = partial(_Handler, directory=str(built_site()))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise Failure(f"cannot listen on port {port}: {error.strerror}") from error
    with server, suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
