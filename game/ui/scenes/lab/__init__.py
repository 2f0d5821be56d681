"""The lab's scenes."""
