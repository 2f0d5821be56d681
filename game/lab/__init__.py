"""What the lab does without a window: bringing games in, watching, and looking inside."""
