"""What builds the things that are shipped."""
