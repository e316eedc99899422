"""Where Tabletop Simulator is to look for the images. Nothing is ever fetched."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import quoted

_EXAMPLE = "as https://example.com/my-game/"
_LEGAL_IN_PATH = "/%:@!$&'()*+,;="
_BARE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


class Addresses(NamedTuple):
    host: str  # Blank for local files.
    folder: Path

    def of(self, name: str) -> str:
        if self.host:
            return self.host + quote(name)
        # The program writes a path just as it is, so only what would be misread is escaped.
        path = (self.folder.resolve() / name).as_posix().removeprefix("/")
        return "file:///" + re.sub("[%#?]", lambda sign: quote(sign.group()), path)


def parse_host(typed: str) -> str:
    """The address of a web folder, ending in a slash."""
    text = typed.strip()
    not_a_folder = BadValueError(f"{quoted(text)} is no web address; give a folder's, {_EXAMPLE}")
    try:
        parts = urlsplit(text)
        is_on_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise not_a_folder from None
    if "@" in parts.netloc:
        raise BadValueError("every player would see this user name or password; leave it out")
    if not is_on_web or not text.isprintable() or " " in parts.netloc or "\\" in text:
        raise not_a_folder
    if "?" in text or "#" in text:
        raise BadValueError(
            f"a file's name cannot follow ? or #; give the address of a plain folder, {_EXAMPLE}"
        )
    path = quote(_BARE_PERCENT.sub("%25", parts.path), _LEGAL_IN_PATH)
    return f"{parts.scheme}://{parts.netloc}{path.rstrip('/')}/"
