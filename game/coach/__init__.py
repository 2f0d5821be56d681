"""Hints, grades and reviews, and the reasons for them."""
