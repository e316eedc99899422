"""Rebuild the built-in icon set.

    npm pack @iconify-json/game-icons
    python scripts/refresh_icons.py iconify-json-game-icons-*.tgz

Games refer to icons by name, so an icon that the new set drops is kept.
"""

import gzip
import json
import re
import sys
import tarfile
from pathlib import Path

TARGET = Path(__file__).parents[1] / "generator/punchboard/_assets/icon_files/game-icons.json.gz"
ONE_PATH = re.compile(r'<path fill="currentColor" d="([^"]+)"/>')


def main(archive_path: Path) -> None:
    with tarfile.open(archive_path) as archive:
        member = archive.extractfile("package/icons.json")
        if member is None:
            sys.exit(f"{archive_path} holds no icons.json")
        icons = json.load(member)["icons"]

    paths = json.loads(gzip.decompress(TARGET.read_bytes())) if TARGET.exists() else {}
    for name, icon in icons.items():
        match = ONE_PATH.fullmatch(icon["body"])
        if match is None:
            sys.exit(f"{name} is not a single path")
        paths[name] = match[1]

    text = json.dumps(paths, sort_keys=True, separators=(",", ":"))
    TARGET.write_bytes(gzip.compress(text.encode("utf-8"), mtime=0))
    print(f"{len(paths)} icons")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
