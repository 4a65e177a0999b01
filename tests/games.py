"""The built-in games. Other games may be installed beside them while the tests run."""

import nohara
from nohara.plugin import rules_of

GAMES = ("herbivores", "meadow")


def fixed_game(name, *start, **options):
    """`new_game` with the first default pack, for a test that relies on how a seed plays."""
    return nohara.new_game(name, *start, **{"pack": rules_of(name).schema.version(0), **options})
