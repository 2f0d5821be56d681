"""The rules of Connect Four, in the standard library alone."""
