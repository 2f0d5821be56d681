"""Why a move is good or bad, in ideas that can be seen on the board. Start at `explainer`."""
