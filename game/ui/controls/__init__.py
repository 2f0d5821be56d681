"""What a player can do, and the buttons and fields that offer it."""
