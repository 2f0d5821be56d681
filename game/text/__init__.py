"""Gettext, numbers and dates. Each feature keeps its own sentences."""
