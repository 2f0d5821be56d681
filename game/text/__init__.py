"""The home of words: facts from the layers below become whole sentences here, through gettext.

A placeholder holds a name, a number or a count with its noun, and never part of a clause.
"""
