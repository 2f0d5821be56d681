"""The working behind a computer player's choice, for the lab."""
