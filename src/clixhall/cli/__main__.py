"""`python -m clixhall.cli`, for where the script is not on the path."""

import sys

from clixhall.cli import main

if __name__ == "__main__":
    sys.exit(main())
