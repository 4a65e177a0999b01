"""What a plan surely does: it is played until chance or the end of the turn takes over."""

from typing import cast

from nohara.games.herbivores.engine import (
    ahead,
    attacks,
    breeding,
    intimidating,
    moving,
    paying,
    seasons,
    turns,
)
from nohara.games.herbivores.engine.components import Carnivore, TrackIcon
from nohara.games.herbivores.engine.moves import Action, Move
from nohara.games.herbivores.engine.position import Position

_OUT_OF_OUR_HANDS = (
    Action.END,
    Action.MIGRATE,
    Action.INTIMIDATE_HERDS,
    Action.INTIMIDATE_CARNIVORE,
    Action.RESOLVE,
    Action.FACE,
)
_EARTHQUAKE_COVER = 2


class Outcome:
    def __init__(self, before: Position, moves: list[int]) -> None:
        self.before = before
        self.seat = before.mover
        self.after = cast(Position, before.clone())
        """Nothing has been drawn or rolled in it that could change it."""
        self.actions: list[Action] = []
        for number in moves:
            self.last = before.moves.moves[number]
            self.actions.append(self.last.action)
            if not _play(self.after, self.last, number):
                break
        self.was = before.herds[self.seat]
        self.herd = self.after.herds[self.seat]
        self.ends_turn = self.last.action in (Action.END, Action.NEST)
        self.has_next_turn = not turns.is_last_round(self.after)

    def attackers(self) -> list[Carnivore]:
        """Those that may hurt the herd for its last step."""
        p = self.after
        if self.last.action is not Action.WALK:
            return []
        return _dangerous(
            p, p.carnivores_on(self.herd.place), attacks.current_camouflage(p, p.turn)
        )

    def may_die(self) -> bool:
        """Before the seat's next action, if the rivals leave it alone. It errs towards yes."""
        if self.ends_turn:
            return self.has_next_turn and any(self._deaths_in_upkeep(self._most_from_hunts()))
        if self.last.action is Action.MIGRATE:
            return self._most_from_migrating() >= self.herd.vitality
        return self._damage(self.attackers()) >= self.herd.vitality

    def will_die(self) -> bool:
        """In the next upkeep, whichever season card is drawn."""
        return self.ends_turn and self.has_next_turn and all(self._deaths_in_upkeep(0))

    def _damage(self, foes: list[Carnivore]) -> int:
        return sum(attacks.damage(self.herd, foe) for foe in foes)

    def _most_from_migrating(self) -> int:
        p, herd = self.after, self.herd
        drink = paying.drink_cost(p, paying.MIGRATING)
        on_entering = max(
            paying.shortfall(herd, moving.food_penalty(p, tile), drink)
            + moving.vitality_penalty(p, tile)
            for tile in (p.pack.tiles[index] for index in p.stack)
        )
        foes = [p.pack.carnivores[each] for each in ahead.undrawn_carnivores(p)]
        bites = [self._damage([foe]) for foe in foes if not attacks.is_too_heavy(herd, foe)]
        return on_entering + max([1, *bites])

    def _most_from_hunts(self) -> int:
        p, place = self.after, self.herd.place
        hunts = len(ahead.hunts(p, p.players))
        cover = attacks.camouflage(p, self.herd, place, False)
        icons = [seasons.space_ahead(p, step + 1).icon for step in range(p.players)]
        cover -= _EARTHQUAKE_COVER * (TrackIcon.COLD in icons)
        near = [
            index
            for index, at in enumerate(p.carnivores)
            if at >= 0 and p.layout.sight_steps(at, place, hunts) <= hunts
        ]
        return hunts * self._damage(_dangerous(p, near, cover))

    def _deaths_in_upkeep(self, wounds: int) -> list[bool]:
        """For each season card that may be active by then."""
        p, herd = cast(Position, self.after.clone()), self.herd
        left, deaths = herd.vitality - wounds, []
        for card in ahead.seasons_after(self.after, p.players):
            p.season = card
            deaths.append(left <= max(0, turns.upkeep_shortfall(p, herd) - turns.healing(p, herd)))
        return deaths


def _play(p: Position, move: Move, number: int) -> bool:
    """False if the plan can be followed no further."""
    action = move.action
    if action in _OUT_OF_OUR_HANDS:
        return False
    if action is Action.NEST:
        breeding.nest(p)
        return False
    if action is Action.WALK:
        place = p.layout.neighbour(p.herd().place, move.argument)
        if _dangerous(p, p.carnivores_on(place), attacks.camouflage(p, p.herd(), place, True)):
            moving.walk(p, move.argument)
            return False
    if action is Action.HATCH and p.turn_ending:
        return False
    if action is Action.PUSH and p.mover != p.turn:
        intimidating.push(p, move.argument)
        return bool(p.pushed_herds)
    p.apply(number)
    return True


def _dangerous(p: Position, carnivores: list[int], cover: int) -> list[Carnivore]:
    herd, foes = p.herd(), (p.pack.carnivores[index] for index in carnivores)
    return [
        foe for foe in foes if attacks.chance_of_hit(herd, cover, foe) and attacks.damage(herd, foe)
    ]
