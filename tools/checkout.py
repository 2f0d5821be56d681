"""Import this before `game`: it lets a tool run from a checkout that is not installed."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
