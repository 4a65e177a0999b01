"""Growing, leaving a generation behind, nesting and hatching (H17–H21)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.herbivores.engine import events, paying
from nohara.games.herbivores.engine.components import ADULT, CARDS_PER_SPECIES, Generation
from nohara.games.herbivores.engine.herd import Lineage
from nohara.games.herbivores.engine.position import Position

MAX_LIVING: Final = 3

FULL_GROWN: Final = Objection("H17", "full-grown")
NO_ADULT_TO_LEAVE: Final = Objection("H19", "no-adult-to-leave")
ONLY_GENERATION: Final = Objection("H19", "only-generation")
NO_SITE: Final = Objection("H19", "no-site")
SITE_TAKEN: Final = Objection("H19", "site-taken")
NO_ADULT_TO_NEST: Final = Objection("H20", "no-adult-to-nest")
WRONG_BIOTOPE: Final = Objection("H20", "wrong-biotope")
HERD_FULL: Final = Objection("H20", "herd-full")
NO_UNUSED_CARD: Final = Objection("H20", "no-unused-card")
CARD_NOT_FREE: Final = Objection("H21", "card-not-free")


def check_growing(p: Position) -> Objection | None:
    if p.herd().lineage.is_full_grown():
        return FULL_GROWN
    return paying.check(p, paying.GROWING)


def grow(p: Position) -> None:
    herd = p.herd()
    lineage = herd.lineage
    age = lineage.growth // ADULT
    events.grew(p, lineage.living[age], lineage.stage(age) + 1)
    paying.pay(p, paying.GROWING)
    herd.lineage = Lineage(lineage.living, lineage.growth + 1, lineage.legacy)


def check_leaving(p: Position) -> Objection | None:
    herd = p.herd()
    if not herd.lineage.has_adult():
        return NO_ADULT_TO_LEAVE
    if len(herd.lineage.living) == 1:
        return ONLY_GENERATION
    if not p.tile(herd.place).site:
        return NO_SITE
    return SITE_TAKEN if herd.place in p.sites else None


def leave(p: Position) -> None:
    herd = p.herd()
    lineage = herd.lineage
    oldest = lineage.living[0]
    herd.lineage = Lineage(lineage.living[1:], lineage.growth - ADULT, [*lineage.legacy, oldest])
    p.sites = {**p.sites, herd.place: p.turn}
    events.left_behind(p, oldest)


def check_nesting(p: Position) -> Objection | None:
    herd = p.herd()
    lineage = herd.lineage
    if not lineage.has_adult():
        return NO_ADULT_TO_NEST
    if p.tile(herd.place).biotope is not herd.species.nest:
        return WRONG_BIOTOPE
    if len(lineage.living) >= MAX_LIVING:
        return HERD_FULL
    if len(lineage.living) + len(lineage.legacy) >= CARDS_PER_SPECIES:
        return NO_UNUSED_CARD
    return paying.check(p, paying.NESTING)


def nest(p: Position) -> None:
    events.nested(p)
    paying.pay(p, paying.NESTING)
    p.herd().nest = True
    p.turn_ending = True


def check_hatching(p: Position, card: Generation) -> Objection | None:
    return None if card in p.herd().unused_cards() else CARD_NOT_FREE


def hatch(p: Position, card: Generation) -> None:
    herd = p.herd()
    lineage = herd.lineage
    herd.lineage = Lineage([*lineage.living, card], lineage.growth, lineage.legacy)
    herd.nest = False
    events.hatched(p, card)
