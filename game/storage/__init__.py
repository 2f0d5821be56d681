"""Everything that is saved, in one SQLite file."""
