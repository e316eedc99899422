"""The web server. No address leads to a file: it serves its own page and what is on the stage."""

import contextlib
import json
import socketserver
import sys
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from punchboard._core.diagnostics import InputError
from punchboard._model.drawing import Drawing
from punchboard._preview.stage import Stage
from punchboard._render.svg import render_svg

LOOPBACK = "127.0.0.1"

_PAGE_FOLDER = Path(__file__).parent / "page"
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_LONGEST_WAIT = 25.0
_LONGEST_VERSION = 20
_PLAIN_PORT = 80
_SAFEGUARDS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Download(NamedTuple):
    name: str
    pdf: bytes


class _Reply(NamedTuple):
    body: bytes
    media_type: str
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = {}


class Server(socketserver.ThreadingTCPServer):
    """Not an `HTTPServer`, which looks its own name up, and that can hang when offline."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, stage: Stage, print_pdf: Callable[[], Download]) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.stage = stage
        self.print_pdf = print_pdf
        self.port: int = self.server_address[1]
        self.page = {
            f"/{path.name}": _Reply(path.read_bytes(), _MEDIA_TYPES[path.suffix])
            for path in _PAGE_FOLDER.iterdir()
            if path.suffix in _MEDIA_TYPES
        }
        self.page["/"] = self.page.pop("/index.html")

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    def is_called(self, host: str) -> bool:
        """Any other name is a web site's, which has been pointed at this computer."""
        name, _, port = host.strip().lower().partition(":")
        return name in (LOOPBACK, "localhost") and (port or str(_PLAIN_PORT)) == str(self.port)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    server_version, sys_version = "Punchboard", ""
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # The tab was closed.
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers(self._reply()).body)

    def do_HEAD(self) -> None:
        self._send_headers(self._reply())

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for the game's own errors."""

    def _send_headers(self, reply: _Reply) -> _Reply:
        self.send_response(reply.status)
        usual = {"Content-Type": reply.media_type, "Cache-Control": "no-store"}
        length = {"Content-Length": str(len(reply.body))}
        for name, value in {**usual, **length, **_SAFEGUARDS, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        return reply

    def _reply(self) -> _Reply:
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not self.server.is_called(hosts[0]):
            return _refusal(HTTPStatus.FORBIDDEN, f"Open the preview at {self.server.url}")
        path = self.path.partition("?")[0]
        if path in self.server.page:
            return self.server.page[path]
        if self.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
            return _refusal(HTTPStatus.FORBIDDEN, "This is only for the preview's own page.")
        match path.split("/"):
            case ["", "news", after] if after.isdecimal() and len(after) <= _LONGEST_VERSION:
                news = self.server.stage.news(int(after), _LONGEST_WAIT)
                return _Reply(json.dumps(news).encode("ascii"), "application/json")
            case ["", "pictures", name] if picture := self.server.stage.picture(name):
                svg = render_svg(picture) if isinstance(picture, Drawing) else picture
                lasting = {"Cache-Control": "private, max-age=3600"}
                return _Reply(svg, _MEDIA_TYPES[".svg"], headers=lasting)
            case ["", "game.pdf"]:
                return self._pdf()
        return _refusal(HTTPStatus.NOT_FOUND, "The preview has nothing at this address.")

    def _pdf(self) -> _Reply:
        try:
            name, pdf = self.server.print_pdf()
        except InputError as error:
            return _refusal(HTTPStatus.CONFLICT, str(error))
        saving = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
        return _Reply(pdf, "application/pdf", headers={"Content-Disposition": saving})


def _refusal(status: HTTPStatus, message: str) -> _Reply:
    return _Reply(message.encode("utf-8", "replace"), "text/plain; charset=utf-8", status)
