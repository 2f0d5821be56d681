"""Connect Four. Run with --help for the text commands."""

import sys

try:
    from game.cli import main
except ModuleNotFoundError as error:
    sys.exit(f"{error.name} is not installed. Run: python -m pip install -r requirements.txt")

if __name__ == "__main__":
    main()
