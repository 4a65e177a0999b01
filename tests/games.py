"""The built-in games. Other games may be installed beside them while the tests run."""

GAMES = ("herbivores", "meadow")
