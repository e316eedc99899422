import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if not all(map(find_spec, ("punchboard", "psutil"))):
        sys.exit("The benchmarks need the `bench` extra. `python3 run.py bench` installs it.")

    from benchmarks.command import main

    main(prog_name="python -m benchmarks")
