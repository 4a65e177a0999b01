"""Herbivores packs: their sheets, their checks and the default one.

The components that they are built into are compiled with the engine, and are offered here too.
"""

from nohara.games.herbivores.engine.components import *  # noqa: F403
