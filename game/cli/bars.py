"""The progress bars of the text commands. They all take `tqdm` from here."""

from threading import RLock

from tqdm import tqdm

__all__ = ["tqdm"]

# Its own lock is one between processes. Unless Python forks those, that starts a second process to
# watch the lock, which warns of a leak at our abrupt exit, or in an executable is the game again.
tqdm.set_lock(RLock())
