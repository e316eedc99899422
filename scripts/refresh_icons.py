"""Rebuild the built-in icon set.

    npm pack @iconify-json/game-icons
    python scripts/refresh_icons.py iconify-json-game-icons-*.tgz

Games refer to icons by name, so an icon that the new set drops is kept.
"""

import json
import re
import sys
import tarfile
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from punchboard._assets.icons import ICON_FILE, shelf_of

ONE_PATH = re.compile(r'<path fill="currentColor" d="([^"]+)"/>')


def read_icons() -> dict[str, str]:
    with ZipFile(ICON_FILE) as archive:
        shelves = [json.loads(archive.read(shelf)) for shelf in archive.namelist()]
    return {name: path for shelf in shelves for name, path in shelf.items()}


def write_icons(paths: dict[str, str]) -> None:
    with ZipFile(ICON_FILE, "w") as archive:
        for shelf, names in groupby(sorted(paths), key=shelf_of):
            text = json.dumps({name: paths[name] for name in names}, separators=(",", ":"))
            archive.writestr(ZipInfo(shelf), text, ZIP_DEFLATED, compresslevel=9)


def main(archive_path: Path) -> None:
    with tarfile.open(archive_path) as archive:
        member = archive.extractfile("package/icons.json")
        if member is None:
            sys.exit(f"{archive_path} holds no icons.json")
        icons = json.load(member)["icons"]

    paths = read_icons()
    for name, icon in icons.items():
        match = ONE_PATH.fullmatch(icon["body"])
        if match is None:
            sys.exit(f"{name} is not a single path")
        paths[name] = match[1]

    write_icons(paths)
    print(f"{len(paths)} icons")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
