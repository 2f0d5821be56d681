"""The opponents, behind one small interface."""
