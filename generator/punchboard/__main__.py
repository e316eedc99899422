"""The process that the `punchboard` command starts."""

import gc
import sys

_INTERRUPTED = 130
# Python's 700 would look for garbage many times over among the modules that are being imported.
_OBJECTS_BETWEEN_COLLECTIONS = 30_000


def run() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from punchboard._cli.main import main
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    try:
        main(prog_name="punchboard")
    finally:
        gc.freeze()  # Spares Python a last search, of memory that is about to be given back.


if __name__ == "__main__":
    run()
