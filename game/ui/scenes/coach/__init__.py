"""Reviews, and Show me."""
