"""Which moves the bots try in Herbivores, and their worth by weights that were set by reasoning."""

from typing import Final, cast

from nohara.core.state import State
from nohara.core.strategy import Strategy
from nohara.games.herbivores.ai import deaths
from nohara.games.herbivores.ai.distances import survey
from nohara.games.herbivores.ai.evaluation import Evaluator, Prospect, Weights, trait_values
from nohara.games.herbivores.ai.outcomes import chance_of_damage, damage_of
from nohara.games.herbivores.engine import attacks, death, feeding, intimidating, paying
from nohara.games.herbivores.engine.components import EXTRA_WALK, TOKENS, Generation, Journey
from nohara.games.herbivores.engine.layout import DX, DY, NOWHERE
from nohara.games.herbivores.engine.moves import DRINK, END, MIGRATE, NEST, PUSH, Action
from nohara.games.herbivores.engine.position import Decision, Position

_FORBIDDEN: Final = 30.0
"""In turns: more than any move is worth."""
_RASH_WALK: Final = 0.5
"""In turns: the penalty for dying on a walk, beyond all that the death would gain."""
_GAMBLES: Final = (Action.MIGRATE, Action.INTIMIDATE_HERDS, Action.INTIMIDATE_CARNIVORE)


class HerbivoresStrategy(Strategy):
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.trait_values = trait_values(weights)

    def candidates(self, state: State) -> list[int]:
        p = cast(Position, state)
        if p.waiting is not Decision.ACT:
            return p.legal_moves()
        meal = _refreshment(p)
        if meal != END:
            return [meal]
        legal = p.legal_moves()
        moves = [move for move in legal if move < MIGRATE]
        migrations = [move for move in legal if MIGRATE <= move < PUSH]
        if migrations:
            moves[1:1] = self.migrations(p, migrations)
        return moves

    def migrations(self, p: Position, legal: list[int]) -> list[int]:
        """Unseen tiles are all alike, so only the space with the most neighbours is tried."""
        return [_most_enclosed(p, legal)]

    def closes_plan(self, state: State, move: int) -> bool:
        p = cast(Position, state)
        if p.waiting is not Decision.ACT:
            return True
        step = p.moves.moves[move]
        if step.action is Action.WALK:
            place = p.layout.neighbour(p.herd().place, step.argument)
            return bool(_attackers(p, place))
        return move in (END, NEST) or step.action in _GAMBLES

    def worth(self, state: State, move: int) -> float:
        p = cast(Position, state)
        step = p.moves.moves[move]
        herd = p.herds[p.mover]
        evaluator = Evaluator(self.weights, p, herd)
        at = Prospect(herd, herd.food, herd.drink, herd.vitality)
        action = step.action
        if action is Action.MIGRATE:
            _pay(p, at, paying.MIGRATING)
            value = self._migration(p, evaluator, at)
        elif action is Action.WALK:
            _pay(p, at, paying.WALKING)
            value = self._risky_walk(
                p, evaluator, at, p.layout.neighbour(herd.place, step.argument)
            )
        else:
            if action is Action.NEST:
                _pay(p, at, paying.NESTING)
                at.generations += 1
            value = _staying(p, evaluator, at, herd.place)
            if p.waiting is not Decision.ACT:
                value += self.side_decision(p, evaluator, at, action, step.argument)
        return value + self._lasting(p, p.mover)

    def evaluate(self, state: State, seat: int) -> float:
        p = cast(Position, state)
        herd = p.herds[seat]
        at = Prospect(herd, herd.food, herd.drink, herd.vitality)
        return _staying(p, Evaluator(self.weights, p, herd), at, herd.place) + self._lasting(
            p, seat
        )

    def _lasting(self, p: Position, seat: int) -> float:
        """The herd's traits, less the turns that it has taken."""
        herd = p.herds[seat]
        value = 0.0
        for card in herd.lineage.legacy:
            value += self._legacy(card)
        for card in herd.lineage.living:
            value += self.weights.coming_legacy * self._legacy(card)
        return value * (TOKENS - herd.tokens()) / TOKENS - self.weights.pace * turns_taken(p, seat)

    def _legacy(self, card: Generation) -> float:
        value = 0.0
        for trait in card.legacy:
            value += self.trait_values[trait]
        return value

    def _migration(self, p: Position, evaluator: Evaluator, at: Prospect) -> float:
        """The average over the stack and the migration deck, whatever their order."""
        w = self.weights
        herd = evaluator.herd
        here = survey(p, herd.place, herd.species.nest)
        on_site = here.one_step_out(True)
        off_site = here.one_step_out(False)
        on_site.cubes_near = off_site.cubes_near = p.cubes[herd.place]
        copies = [0] * len(p.pack.tiles)
        for index in p.stack:
            copies[index] += 1
        total = 0.0
        for index, tile in enumerate(p.pack.tiles):
            if copies[index]:
                near = on_site if tile.site else off_site
                value = evaluator.arriving(at.food, at.drink, at.vitality, tile, tile.food, near)
                total += copies[index] * value
        cards = p.migration.cards or p.migration.discards
        risk = 0.0
        for card in cards:
            risk += _journey_risk(p, evaluator, at, card) / len(cards)
        spare = w.spare_move * min(1, p.moves_left - 1 + p.unused_icons(EXTRA_WALK))
        return total / len(p.stack) - w.journey * risk + w.exploring + spare

    def _risky_walk(self, p: Position, evaluator: Evaluator, at: Prospect, place: int) -> float:
        w = self.weights
        herd = evaluator.herd
        near = survey(p, place, herd.species.nest)
        value = evaluator.arriving(
            at.food, at.drink, at.vitality, p.tile(place), p.cubes[place], near
        )
        cover = attacks.camouflage(p, herd, place, True)
        for foe in _attackers(p, place):
            value -= w.carnivores * evaluator.attack_risk(at, cover, p.pack.carnivores[foe])
        spare = w.spare_move * min(1, p.moves_left - 1 + p.unused_icons(EXTRA_WALK))
        return value + spare - evaluator.hunt_risk(at, place)

    def side_decision(
        self, p: Position, evaluator: Evaluator, at: Prospect, action: Action, argument: int
    ) -> float:
        if action is Action.HATCH:
            card = p.pack.generations[argument]
            value = self._legacy(card) * (TOKENS - at.tokens - at.generations)
            for stage in card.stages:
                for trait in stage:
                    value += self.trait_values[trait] / 2
            return value / 4
        if action is Action.RESOLVE:
            return -_journey_risk(p, evaluator, at, argument)
        if action is Action.FACE:
            # Damage beyond a death is lost, so the mildest attack is best met first.
            return -p.pack.carnivores[argument].damage / 100
        if action is Action.STOP:
            return 0.0
        place = p.layout.neighbour(intimidating.pushed_place(p), argument)
        if not p.pushed_herds:
            return p.layout.walking_steps(evaluator.herd.place)[place] / 10
        rival = p.herds[p.pushed_herds[0]]
        pushed = Prospect(rival, rival.food, rival.drink, rival.vitality)
        return -_staying(p, Evaluator(self.weights, p, rival), pushed, place)

    def signature(self, state: State) -> int:
        p = cast(Position, state)
        herd = p.herd()
        key = herd.place + 1
        key = (key * 64 + herd.food) * 64 + herd.drink
        key = (key * 64 + herd.vitality) * 8 + herd.lineage.growth
        key = (key * 8 + herd.tokens()) * 16 + p.moves_left
        return (key * 16 + p.used[EXTRA_WALK]) * 16 + p.cubes[herd.place]

    def turn_value(self) -> float:
        return self.weights.pace

    def horizon(self) -> int:
        return 0

    def penalty(self, state: State, move: int) -> float:
        """It takes away what a death would gain, so that none is ever the reason for a move."""
        p = cast(Position, state)
        chance = _chance_of_death(p, move)
        if not chance:
            return 0.0
        if chance == 1 or p.herd().tokens() == TOKENS or p.round >= p.options.round_limit:
            return chance * _FORBIDDEN * self.turn_value()
        dead = cast(Position, p.clone())
        dead.turn_ending = True
        alive = self.evaluate(dead, p.turn)
        death.hurt(dead, p.turn, dead.herd().vitality, "")
        gain = max(0.0, self.evaluate(dead, p.turn) - alive)
        is_walk = p.moves.moves[move].action is Action.WALK
        return chance * (gain + _RASH_WALK * self.turn_value() * is_walk)


def _chance_of_death(p: Position, move: int) -> float:
    step = p.moves.moves[move]
    herd = p.herd()
    if step.action is Action.WALK:
        place = p.layout.neighbour(herd.place, step.argument)
        return deaths.on_walking(p, after_paying(p, paying.WALKING), place)
    if step.action is Action.MIGRATE:
        return deaths.on_migrating(p, after_paying(p, paying.MIGRATING))
    if step.action is Action.RESOLVE:
        is_fatal = damage_of(p, step.argument) >= herd.vitality
        return is_fatal * chance_of_damage(p, step.argument, attacks.current_camouflage(p, p.turn))
    if move == NEST:
        at = after_paying(p, paying.NESTING)
    elif move == END:
        at = Prospect(herd, herd.food, herd.drink, herd.vitality)
    else:
        return 0.0
    return 1.0 if deaths.starves(p, at) else deaths.in_hunt(p, at)


def _refreshment(p: Position) -> int:
    """Drinking or the largest meal, which never do harm; END if there is neither."""
    if feeding.check_drinking(p) is None:
        return DRINK
    herd = p.herd()
    room = herd.species.food - herd.food
    cubes = p.cubes[herd.place]
    if not room or not cubes:
        return END
    if room > 1 and feeding.check_eating(p, min(cubes, room - 1), True) is None:
        return p.moves.eat_with_bonus + min(cubes, room - 1)
    return p.moves.eat + min(cubes, room)


def _most_enclosed(p: Position, migrations: list[int]) -> int:
    plot = p.layout.plots[p.herd().place]
    best = migrations[0]
    most = 0
    for move in migrations:
        direction = p.moves.moves[move].argument
        x = plot.x + DX[direction]
        y = plot.y + DY[direction]
        count = 0
        for way in range(4):
            count += p.layout.place_at(x + DX[2 * way], y + DY[2 * way]) != NOWHERE
        if count > most:
            best = move
            most = count
    return best


def _attackers(p: Position, place: int) -> list[int]:
    """The carnivores that would make the herd roll, if it walked there."""
    foes = p.carnivores_on(place)
    if not foes:
        return foes
    herd = p.herd()
    cover = attacks.camouflage(p, herd, place, True)
    return [foe for foe in foes if attacks.chance_of_hit(herd, cover, p.pack.carnivores[foe])]


def turns_taken(p: Position, seat: int) -> int:
    """How many turns the seat had taken before its latest one."""
    is_to_come = (seat - p.first) % p.players > (p.turn - p.first) % p.players
    return p.round - 1 - is_to_come


def after_paying(p: Position, price: paying.Price) -> Prospect:
    herd = p.herd()
    at = Prospect(herd, herd.food, herd.drink, herd.vitality)
    _pay(p, at, price)
    return at


def _pay(p: Position, at: Prospect, price: paying.Price) -> None:
    at.pay(paying.food_cost(p, price), paying.drink_cost(p, price))


def _staying(p: Position, evaluator: Evaluator, at: Prospect, place: int) -> float:
    near = survey(p, place, evaluator.species.nest)
    return evaluator.standing(at, p.tile(place), p.cubes[place], near) - evaluator.hunt_risk(
        at, place
    )


def _journey_risk(p: Position, evaluator: Evaluator, at: Prospect, card: int) -> float:
    drawn = p.pack.migration_cards[card]
    if drawn.journey is Journey.SAFE:
        return 0.0
    if drawn.journey is Journey.DANGEROUS:
        return evaluator.loss_by_damage(at, 1)
    cover = attacks.camouflage(p, evaluator.herd, evaluator.herd.place, True)
    return evaluator.attack_risk(at, cover, p.pack.carnivores[drawn.carnivore])
