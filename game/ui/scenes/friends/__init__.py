"""Playing a friend: choosing where, meeting, and the game at another screen."""
