"""Runs the command line as `python -m chevalet`."""

import sys

from chevalet.cli import main

if __name__ == "__main__":
    sys.exit(main())
