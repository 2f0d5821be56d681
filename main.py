"""Connect Four. Run with --help for the text commands."""

import sys

try:
    from game.cli import main
except ModuleNotFoundError as error:
    sys.exit(f"{error.name} is not installed. Run: python -m pip install -r requirements.txt")
except MemoryError:
    sys.exit("There is not enough memory to start.")

if __name__ == "__main__":
    main()
