"""One file for each screen. Scenes show the session and pass on requests; they hold no rules."""
