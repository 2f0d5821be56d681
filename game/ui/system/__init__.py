"""What the operating system provides: the window, sound and the clipboard."""
