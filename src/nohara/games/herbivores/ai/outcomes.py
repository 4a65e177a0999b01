"""Everything that a move can lead to, with its exact odds."""

from typing import Final, cast

from nohara.core.state import NOBODY
from nohara.core.strategy import Outcome
from nohara.games.herbivores.engine import attacks, odds, seasons
from nohara.games.herbivores.engine.components import Ability, Journey, Tile, TrackIcon
from nohara.games.herbivores.engine.deck import Deck
from nohara.games.herbivores.engine.moves import END, NEST, Action, seats_in
from nohara.games.herbivores.engine.position import NONE, Decision, Position
from nohara.games.herbivores.engine.rolls import Rolls

_MOST_WAYS: Final = 64
"""For the rolls of one move. More take several carnivores on each of several herds."""


def outcomes(p: Position, move: int) -> list[Outcome]:
    step = p.moves.moves[move]
    if step.action is Action.MIGRATE:
        return _migrations(p, move)
    if step.action is Action.INTIMIDATE_HERDS:
        return _contests(p, move, seats_in(step.argument))
    found: list[Outcome] = []
    for season in _seasons(p) if move in (END, NEST) else [Outcome(1.0, p)]:
        _add_rolls(found, cast(Position, season.state), move, season.chance)
    total = 0.0
    for outcome in found:
        total += outcome.chance
    for outcome in found:
        outcome.chance /= total
    return found


def _add_rolls(found: list[Outcome], p: Position, move: int, chance: float) -> None:
    rolls = Rolls([])
    for _ in range(_MOST_WAYS):
        after = _rolled(p, move, rolls)
        found.append(Outcome(chance * rolls.chance, after))
        if not rolls.next_way():
            return


def _rolled(p: Position, move: int, rolls: Rolls) -> Position:
    after = cast(Position, p.clone())
    after.rolls = rolls
    after.apply(move)
    while after.waiting is Decision.FACE:
        after.apply(after.moves.face + _mildest(after))
    after.rolls = None
    return after


def _mildest(p: Position) -> int:
    """Damage beyond a death is lost, so the mildest attack is best met first."""
    mildest = p.threats[0].carnivores[0]
    for other in p.threats[0].carnivores:
        if p.pack.carnivores[other].damage < p.pack.carnivores[mildest].damage:
            mildest = other
    return mildest


def _on_top(cards: list[int], card: int) -> list[int]:
    others = cards.copy()
    others.remove(card)
    others.append(card)
    return others


def _seasons(p: Position) -> list[Outcome]:
    """The position with each card on top that the end of this turn can draw."""
    icon = seasons.space_ahead(p, 1).icon
    deck = p.warm if icon is TrackIcon.WARM else p.cold
    if icon is None or icon is TrackIcon.GROWTH or not deck.cards:
        return [Outcome(1.0, p)]
    found: list[Outcome] = []
    for card in sorted(set(deck.cards)):
        stacked = cast(Position, p.clone())
        if icon is TrackIcon.WARM:
            stacked.warm = Deck(_on_top(deck.cards, card), deck.discards)
        else:
            stacked.cold = Deck(_on_top(deck.cards, card), deck.discards)
        found.append(Outcome(deck.cards.count(card) / len(deck.cards), stacked))
    return found


def _contests(p: Position, move: int, rivals: list[int]) -> list[Outcome]:
    everyone = [p.turn, *sorted(rivals, key=lambda seat: (seat - p.turn) % p.players)]
    found: list[Outcome] = []
    for winner in everyone:
        losers = [seat for seat in everyone if seat != winner]
        dice = attacks.dice(p.herds[winner])
        chance = odds.chance_of_winning(dice, [attacks.dice(p.herds[seat]) for seat in losers])
        if chance:
            after = cast(Position, p.clone())
            after.apply(move)
            after.pushed_herds = losers
            after.ask(winner, Decision.PUSH_HERD)
            found.append(Outcome(chance, after))
    return found


class Draw:
    """A migration card that is resolved, and the one put back by a herd that draws two."""

    def __init__(self, chance: float, card: int, other: int) -> None:
        self.chance = chance
        self.card = card
        self.other = other


def _pool(p: Position) -> Deck:
    """The migration deck, with its discards shuffled in if the herd's draw needs them."""
    deck = p.migration
    needed = 2 if p.herd().species.ability is Ability.CAUTIOUS else 1
    return deck if len(deck.cards) >= needed else Deck(deck.discards + deck.cards, [])


def draws(p: Position) -> list[Draw]:
    """For the herd whose turn it is. One that draws two resolves the milder."""
    cards = _pool(p).cards
    kinds = sorted(set(cards))
    is_known = p.top_known_to == p.turn or len(p.migration.cards) == 1
    found: list[Draw] = []
    for first in [cards[-1]] if is_known else kinds:
        chance = 1.0 if is_known else cards.count(first) / len(cards)
        if p.herd().species.ability is not Ability.CAUTIOUS:
            found.append(Draw(chance, first, NONE))
            continue
        for second in kinds:
            both = chance * (cards.count(second) - int(second == first)) / (len(cards) - 1)
            if both:
                keeps_first = _harm(p, first) <= _harm(p, second)
                found.append(
                    Draw(both, first, second) if keeps_first else Draw(both, second, first)
                )
    return found


def damage_of(p: Position, card: int) -> int:
    drawn = p.pack.migration_cards[card]
    if drawn.journey is Journey.CARNIVORE:
        return attacks.damage(p.herd(), p.pack.carnivores[drawn.carnivore])
    return int(drawn.journey is Journey.DANGEROUS)


def chance_of_damage(p: Position, card: int, cover: int) -> float:
    drawn = p.pack.migration_cards[card]
    if drawn.journey is Journey.CARNIVORE:
        return attacks.chance_of_hit(p.herd(), cover, p.pack.carnivores[drawn.carnivore])
    return float(drawn.journey is Journey.DANGEROUS)


def _harm(p: Position, card: int) -> float:
    """On a tile like the herd's present one."""
    return damage_of(p, card) * chance_of_damage(p, card, attacks.current_camouflage(p, p.turn))


def _migrations(p: Position, move: int) -> list[Outcome]:
    """One for each kind of tile and each amount of damage. The likeliest card stands for it."""
    possible = draws(p)
    found: list[Outcome] = []
    for tile in sorted(set(p.stack)):
        share = p.stack.count(tile) / len(p.stack)
        first: Position | None = None
        for damage, draw in _by_damage(p, possible, p.pack.tiles[tile]).items():
            after = _migrated(p, move, tile, draw, damage > 0)
            if first is None:
                first = after
            # Sharing the map saves memory, and working out its distances again.
            after.layout = first.layout
            after.layout.shared = True
            found.append(Outcome(share * draw.chance, after))
    return found


def _by_damage(p: Position, possible: list[Draw], tile: Tile) -> dict[int, Draw]:
    cover = attacks.camouflage_on(p, p.herd(), tile, True)
    merged: dict[int, Draw] = {}
    likeliest: dict[int, float] = {}
    for draw in possible:
        hit = chance_of_damage(p, draw.card, cover)
        for damage, share in ((0, 1 - hit), (damage_of(p, draw.card), hit)):
            chance = draw.chance * share
            if not chance:
                continue
            total = chance + (merged[damage].chance if damage in merged else 0.0)
            if chance > likeliest.get(damage, 0.0):
                likeliest[damage] = chance
                merged[damage] = Draw(total, draw.card, draw.other)
            merged[damage].chance = total
    return merged


def _migrated(p: Position, move: int, tile: int, draw: Draw, is_hit: bool) -> Position:
    after = cast(Position, p.clone())
    after.stack = _on_top(p.stack, tile)
    pool = _pool(p)
    cards = pool.cards.copy()
    drawn = [draw.card] if draw.other == NONE else [draw.other, draw.card]
    for card in drawn:
        cards.remove(card)
    after.migration = Deck(cards + drawn, pool.discards)
    after.top_known_to = NOBODY
    after.rolls = Rolls([is_hit])
    after.apply(move)
    if after.waiting is Decision.RESOLVE:
        after.apply(after.moves.resolve + draw.card)
    after.rolls = None
    return after
