"""The one SQLite file: its schema, whose rows are whose, and recovery from faults."""
