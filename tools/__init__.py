"""What a maintainer runs, from the root of a checkout: `python -m tools.bench.frames`."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the game does.
os.environ["LANGUAGE"] = "en"  # Tools and tests read what the game says, on any computer.
