"""A herd's three defences, and a carnivore's attack (H32)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.herbivores.engine import death, events
from nohara.games.herbivores.engine.components import (
    CAMOUFLAGE,
    INTIMIDATION,
    SHELTER_CAMOUFLAGE,
    WEIGHT,
    Ability,
    Carnivore,
    Season,
    Tile,
)
from nohara.games.herbivores.engine.herd import Herd
from nohara.games.herbivores.engine.position import Decision, Position, Threat

NOT_ATTACKING: Final = Objection("H32", "not-attacking")
DIE_FACES: Final = 6


def camouflage(p: Position, herd: Herd, place: int, own_turn: bool) -> int:
    return camouflage_on(p, herd, p.tile(place), own_turn)


def camouflage_on(p: Position, herd: Herd, tile: Tile, own_turn: bool) -> int:
    value = herd.species.camouflage + herd.icons(CAMOUFLAGE) + tile.camouflage
    if tile.shelter:
        value += 2 * herd.icons(SHELTER_CAMOUFLAGE)
    if own_turn and herd.species.ability is Ability.QUIET:
        value += 1
    if p.season is Season.EARTHQUAKE:
        value -= 2
    return value


def current_camouflage(p: Position, seat: int) -> int:
    herd = p.herds[seat]
    return camouflage(p, herd, herd.place, seat == p.turn and not p.between_turns)


def weight(herd: Herd) -> int:
    return herd.species.weight + herd.icons(WEIGHT)


def dice(herd: Herd) -> int:
    return herd.species.dice + herd.icons(INTIMIDATION)


def damage(herd: Herd, carnivore: Carnivore) -> int:
    armour = 1 if herd.species.ability is Ability.ARMOURED else 0
    return max(0, carnivore.damage - armour)


def is_hidden(cover: int, carnivore: Carnivore) -> bool:
    return cover > carnivore.vision


def is_too_heavy(herd: Herd, carnivore: Carnivore) -> bool:
    return weight(herd) > carnivore.weight


def chance_of_low_roll(herd: Herd, carnivore: Carnivore) -> float:
    """The chance that no die beats the carnivore's intimidation."""
    chance = 1.0
    for _ in range(dice(herd)):
        chance *= min(carnivore.intimidation, DIE_FACES) / DIE_FACES
    return chance


def chance_of_hit(herd: Herd, cover: int, carnivore: Carnivore) -> float:
    if is_hidden(cover, carnivore) or is_too_heavy(herd, carnivore):
        return 0.0
    return chance_of_low_roll(herd, carnivore)


def roll(p: Position, seat: int) -> int:
    """The herd's highest die, or 0 if it has none (H24)."""
    faces = [1 + p.rng.below(DIE_FACES) for _ in range(dice(p.herds[seat]))]
    highest = 0
    for face in faces:
        highest = max(highest, face)
        p.revealed = True
    events.rolled(p, seat, faces)
    return highest


def roll_against(p: Position, seat: int, carnivore: Carnivore) -> int:
    if p.rolls is None:
        return roll(p, seat)
    return 0 if p.rolls.fails(chance_of_low_roll(p.herds[seat], carnivore)) else DIE_FACES


def threaten(p: Position, seat: int, carnivores: list[int]) -> None:
    if carnivores:
        p.threats = [*p.threats, Threat(seat, carnivores)]


def settle(p: Position) -> bool:
    """Work through the threats. False if a victim must first pick among several carnivores."""
    while p.threats:
        threat = p.threats[0]
        if len(threat.carnivores) > 1:
            p.ask(threat.seat, Decision.FACE)
            return False
        face(p, threat.carnivores[0])
    return True


def check_face(p: Position, carnivore: int) -> Objection | None:
    return None if carnivore in p.threats[0].carnivores else NOT_ATTACKING


def face(p: Position, carnivore: int) -> None:
    seat = p.threats[0].seat
    others = [other for other in p.threats[0].carnivores if other != carnivore]
    later = p.threats[1:]
    p.threats = [Threat(seat, others), *later] if others else later
    _attack(p, seat, carnivore)


def _attack(p: Position, seat: int, carnivore: int) -> None:
    herd = p.herds[seat]
    foe = p.pack.carnivores[carnivore]
    cover = current_camouflage(p, seat)
    if is_hidden(cover, foe):
        events.defended(p, "attack-hidden", seat, carnivore, cover, foe.vision)
    elif is_too_heavy(herd, foe):
        events.defended(p, "attack-too-heavy", seat, carnivore, weight(herd), foe.weight)
    else:
        highest = roll_against(p, seat, foe)
        if highest > foe.intimidation:
            events.defended(p, "attack-repelled", seat, carnivore, highest, foe.intimidation)
        else:
            loss = damage(herd, foe)
            events.attacked(p, seat, carnivore, cover, weight(herd), highest, loss)
            death.hurt(p, seat, loss, "attack")
