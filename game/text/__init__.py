"""The home of words: facts from the layers below become whole sentences here, through gettext.

A placeholder holds a name, a number, a count with its noun, a trap's name or a fault's cause.
"""
