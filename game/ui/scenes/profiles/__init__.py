"""Players, History, Progress and Settings."""
