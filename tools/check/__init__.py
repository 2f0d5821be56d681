"""Checks that are too slow or too wide for the tests."""
