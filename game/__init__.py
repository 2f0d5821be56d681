"""Connect Four: an arcade game with a learning opponent, an exact solver and a coach."""

__version__ = "1.0.0"
