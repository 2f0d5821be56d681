"""Reviews, and second tries at their moves."""
