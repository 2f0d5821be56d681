"""The progress bars of the text commands. They all take `tqdm` from here."""

from threading import RLock

from tqdm import tqdm

__all__ = ["tqdm"]

# By default tqdm takes a multiprocessing lock, for which Python may start a helper process. That
# process warns of a leak at our abrupt exit, and in an executable it would be the game again.
tqdm.set_lock(RLock())
