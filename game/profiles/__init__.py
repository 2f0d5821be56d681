"""The people who share the game, and what is theirs: settings, history, progress and trophies."""
