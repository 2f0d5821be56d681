"""Colours, pictures, lettering and layout, and the canvas that puts them on the screen."""
