"""Losing vitality, and death (H22, H23)."""

from nohara.games.herbivores.engine import events
from nohara.games.herbivores.engine.components import ADULT
from nohara.games.herbivores.engine.herd import Lineage
from nohara.games.herbivores.engine.position import Position


def hurt(p: Position, seat: int, damage: int, cause: str) -> None:
    """One effect. It kills at most once, and what is left of it is lost."""
    herd = p.herds[seat]
    if damage < herd.vitality:
        herd.vitality -= damage
        return
    lineage = herd.lineage
    only = len(lineage.living) == 1
    if not only:
        survivors = lineage.living[:-1]
        growth = min(lineage.growth, ADULT * len(survivors))
        herd.lineage = Lineage(survivors, growth, lineage.legacy)
    elif lineage.growth:
        herd.lineage = Lineage(lineage.living, 0, lineage.legacy)
    herd.vitality = herd.species.vitality
    if seat == p.turn:
        p.turn_ending = True
    events.died(p, seat, lineage.living[-1], cause, only)
