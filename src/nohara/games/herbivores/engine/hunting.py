"""The hunt: whom each carnivore picks, and its step (H30, H31)."""

from typing import Final

from nohara.core.state import NOBODY
from nohara.games.herbivores.engine import attacks, events
from nohara.games.herbivores.engine.components import Ability
from nohara.games.herbivores.engine.layout import FAR, NOWHERE
from nohara.games.herbivores.engine.position import Position

_PREFERRED_DIRECTIONS: Final[tuple[int, ...]] = (0, 2, 4, 6, 1, 3, 5, 7)
"""Orthogonal first, then clockwise from north."""


def steps_in_sight(p: Position, carnivore: int, place: int) -> int:
    """How far away the carnivore sees the place, or FAR if it does not."""
    vision = p.pack.carnivores[carnivore].vision
    return p.layout.sight_steps(p.carnivores[carnivore], place, vision)


def prey_of(p: Position, carnivore: int) -> int:
    """The seat that the carnivore would go for in a hunt, or NOBODY."""
    prey = NOBODY
    if p.carnivores[carnivore] == NOWHERE:
        return prey
    lowest = 0
    tied = False
    for seat, herd in enumerate(p.herds):
        steps = steps_in_sight(p, carnivore, herd.place)
        if steps == FAR:
            continue
        # Half a point of camouflage is just enough to drop out of a tie.
        rank = 2 * attacks.camouflage(p, herd, herd.place, False)
        if herd.species.ability is Ability.FLIGHTY:
            rank += 1
        if p.options.hunt_nearest:
            rank += steps * FAR
        if prey == NOBODY or rank < lowest:
            prey = seat
            lowest = rank
            tied = False
        elif rank == lowest:
            tied = True
    return NOBODY if tied else prey


def hunt(p: Position) -> None:
    attackers = [index for index in range(len(p.carnivores)) if _prowl(p, index)]
    if not attackers:
        return
    for offset in range(1, p.players + 1):
        seat = (p.turn + offset) % p.players
        place = p.herds[seat].place
        attacks.threaten(p, seat, [index for index in attackers if p.carnivores[index] == place])


def strikes_at(p: Position, carnivore: int, prey: int) -> int:
    """The place whose herds the carnivore attacks when it goes for `prey`, or NOWHERE."""
    place = p.carnivores[carnivore]
    goal = p.herds[prey].place
    if place == goal:
        return place if p.options.lingering_attacks else NOWHERE
    if p.layout.step(place, p.layout.heading(place, goal)) == goal:
        return goal
    steps = p.layout.roaming_steps(goal, place)
    for direction in _PREFERRED_DIRECTIONS:
        nearer = p.layout.step(place, direction)
        if nearer != NOWHERE and steps[nearer] == steps[place] - 1:
            return nearer
    return NOWHERE


def _prowl(p: Position, carnivore: int) -> bool:
    """Move one carnivore. True if it attacks the herds on the tile where it ends."""
    prey = prey_of(p, carnivore)
    place = NOWHERE if prey == NOBODY else strikes_at(p, carnivore, prey)
    origin = p.carnivores[carnivore]
    if place != NOWHERE and place != origin:
        p.put_carnivore(carnivore, place)
        events.carnivore_moved(p, "H30", "hunted", carnivore, prey, origin)
    return place != NOWHERE
