"""Dealing a new game (H1–H4), and dealing again what a seat cannot know."""

from nohara.core.rng import Rng
from nohara.games.herbivores.engine import turns
from nohara.games.herbivores.engine.components import HerbivoresPack, Species
from nohara.games.herbivores.engine.deck import Deck
from nohara.games.herbivores.engine.herd import Herd, Lineage
from nohara.games.herbivores.engine.layout import NO_RIDGE, NOWHERE, Plot
from nohara.games.herbivores.engine.position import Position


def deal_herds(pack: HerbivoresPack, chosen: list[Species | None], rng: Rng) -> list[Herd]:
    """A seat that has chosen no species gets one of the others at random."""
    taken = [each.id for each in chosen if each is not None]
    spare = [index for index, each in enumerate(pack.species) if each.id not in taken]
    rng.shuffle(spare)
    species = [pack.species[spare.pop()] if each is None else each for each in chosen]
    return [Herd(each, Lineage([each.first_card], 0, []), 0) for each in species]


def set_up(p: Position) -> None:
    """Fill a position that has only its herds, and begin the first turn."""
    pack = p.pack
    p.layout.lay(Plot(pack.start_tile, 0, 0, NO_RIDGE))
    p.cubes.append(pack.start_tile.food)
    p.carnivores = [NOWHERE] * len(pack.carnivores)
    seasons = pack.season_cards
    p.stack = _shuffled([tile.copies for tile in pack.tiles], p.rng)
    p.migration = Deck(_shuffled([card.copies for card in pack.migration_cards], p.rng), [])
    p.warm = Deck(_shuffled([card.copies if card.warm else 0 for card in seasons], p.rng), [])
    p.cold = Deck(_shuffled([0 if card.warm else card.copies for card in seasons], p.rng), [])
    speeds = [herd.species.speed for herd in p.herds]
    p.first = speeds.index(max(speeds))
    turns.begin(p, p.first)
    turns.proceed(p)


def _shuffled(copies: list[int], rng: Rng) -> list[int]:
    pile: list[int] = []
    for index, count in enumerate(copies):
        for _ in range(count):
            pile.append(index)
    rng.shuffle(pile)
    return pile


def redeal(p: Position, seat: int | None, rng: Rng) -> None:
    p.rng = rng
    rng.redeal(p.stack)
    p.warm = _redealt(p.warm, rng)
    p.cold = _redealt(p.cold, rng)
    if seat == p.top_known_to:
        p.migration = _redealt(p.migration.without_top(), rng).with_top(p.migration.top())
    elif p.drawn and seat != p.turn:
        cards = p.migration.cards + p.drawn
        rng.redeal(cards)
        p.drawn = sorted([cards.pop(), cards.pop()])
        p.migration = Deck(cards, p.migration.discards)
    else:
        p.migration = _redealt(p.migration, rng)


def _redealt(deck: Deck, rng: Rng) -> Deck:
    cards = deck.cards.copy()
    rng.redeal(cards)
    return Deck(cards, deck.discards)
