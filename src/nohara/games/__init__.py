"""The built-in games: a package each, whose `SPEC` registers it."""
