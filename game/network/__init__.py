"""Playing a friend at another screen. docs/protocol.md describes what the two sides say."""
