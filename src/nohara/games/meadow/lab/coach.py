"""Coaching Meadow. Standings are in points."""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType

from nohara.bots.base import strategy_of
from nohara.core.messages import Json
from nohara.core.state import FITTED, PLAIN
from nohara.games.meadow.engine import campfire, scoring
from nohara.games.meadow.engine.components import Card, Kind, mask_of
from nohara.games.meadow.engine.explain import prospect, symbol_names
from nohara.games.meadow.engine.position import NONE, Position
from nohara.games.meadow.engine.tableau import Tableau
from nohara.games.meadow.engine.view_types import (
    MeadowStep,
)
from nohara.lab.review.coach import Coach

_TAKING = ("market", "take", "keep", "row")
_PLAYING = ("play", "column", "left", "right", "landscape", "side")
_SPECIAL_ROADS = 2


class MeadowCoach(Coach[Position]):
    least_cost = 0.5
    horizon = 3
    weights_file = Path(__file__).with_name("chances.json")
    kinds_by_field = MappingProxyType({"card": "card", "other": "card", "symbol": "symbol"})

    def standing(self, state: Position, seat: int) -> float:
        return strategy_of(state, FITTED).evaluate(state, seat)

    def reasons(self, before: Position, steps: list[MeadowStep], after: Position) -> Iterator[Json]:
        seat = before.mover
        played = _cards(before, steps, _PLAYING)
        for step in steps:
            if step["action"] == "claim":
                yield {"code": "bonus", "count": step["points"]}
        for card in played:
            yield _for_playing(card, before, after)
        taken = [card for card in _cards(before, steps, _TAKING) if card not in played]
        if taken:
            tableau = after.seats[seat].tableau
            best = min(taken, key=lambda card: (tableau.unmet(card), -card.points))
            yield _for_holding(best, after, seat)
        first, last = steps[0], steps[-1]
        if first["action"] == "campfire" and first["number"] == _SPECIAL_ROADS:
            yield _for_roads(before)
        elif first["action"] == "discard":
            yield {"code": "spare", "card": first["card"]}
        elif last["action"] == "look":
            yield {"code": "look"}
        elif first["action"] in ("under", "bench"):
            yield {"code": first["action"]}
        elif first["action"] == "pass":
            can_play = len(before.legal_moves()) > 1
            yield {"code": "wait" if can_play else "nothing-to-play"}
        elif not played and not taken and all(step["action"] != "claim" for step in steps):
            yield {"code": "nothing-better"}

    def model(self, state: Position) -> str:
        return "meadow-solo" if state.is_solo() else "meadow"

    def features(self, state: Position) -> list[dict[str, float]]:
        setup, plain = state.setup, strategy_of(state, PLAIN)
        per_round = len(setup.tiles)
        turns = [
            (setup.rounds - state.round) * per_round + player.tiles.bit_count()
            for player in state.seats
        ]
        # A lead counts for more as the turns in which to undo it run out.
        weight = (1 + sum(turns) / len(turns)) ** -0.5
        rover = scoring.points_of(state, state.rover_cards)
        contenders = []
        for seat, left in enumerate(turns):
            score = scoring.score(state, seat)
            promise = plain.evaluate(state, seat) - score
            contenders.append(
                {
                    "score": (score - rover) * weight,
                    "late_score": (score - rover) * weight**2,
                    "promise": promise * weight,
                    "late_promise": promise * weight**2,
                    "turns": left * weight,
                    "late_turns": min(left, (setup.rounds - setup.half_time) * per_round) * weight,
                    "closeness": weight,
                }
            )
        if state.is_solo():
            contenders.append(dict.fromkeys(contenders[0], 0.0))
        return contenders


def _cards(p: Position, steps: list[MeadowStep], actions: tuple[str, ...]) -> list[Card]:
    named = [
        card
        for step in steps
        if step["action"] in actions
        for card in step.get("cards", [step.get("card")])
    ]
    return [p.pack.cards_by_id[card] for card in dict.fromkeys(named) if card]


def _for_playing(card: Card, before: Position, after: Position) -> Json:
    seat, cards = before.mover, before.pack.cards
    was, now = before.seats[seat].tableau, after.seats[seat].tableau
    new = (card.symbol_mask | card.terrain_mask) & now.visible & ~was.visible
    facts = {"card": card.id, "count": card.points}
    scores = "scores-" if card.points else ""
    on_offer = [each for each in before.market if each != NONE and each in after.market]
    for place, wanting in (("hand", after.seats[seat].hand), ("market", on_offer)):
        helped = [
            other
            for other in (cards[each] for each in wanting)
            if new & _lacking(was, other) and now.unmet(other) < was.unmet(other)
        ]
        if helped:
            other = min(helped, key=lambda each: (now.unmet(each), -each.points))
            symbol = symbol_names(new & _lacking(was, other))[0]
            return {"code": f"{scores}helps-{place}", **facts, "symbol": symbol, "other": other.id}
    tokens_left = campfire.tokens_placed(after, seat) < len(after.pack.board.bonus_tokens)
    for space in range(len(after.goals) if tokens_left else 0):
        pair = campfire.goal_pair(after, space)
        if new & pair and not pair & ~now.visible and not campfire.is_claimed(after, space):
            return {"code": f"{scores}goal", **facts, "symbol": symbol_names(new & pair)[0]}
    if new:
        return {"code": f"{scores}new", **facts, "symbol": symbol_names(new)[0]}
    return {"code": "scores" if card.points else "room", **facts}


def _lacking(tableau: Tableau, card: Card) -> int:
    needs = (card.needs[index] for index in tableau.unmet_needs(card))
    return mask_of(tuple(symbol for need in needs for symbol in need.symbols))


def _for_holding(card: Card, after: Position, seat: int) -> Json:
    player = after.seats[seat]
    status = prospect(after, player, card, len(player.hand) - 1)
    facts = {"card": card.id, "count": card.points}
    if card.kind is Kind.GROUND:
        return {"code": "ground", **facts, "symbol": symbol_names(card.terrain_mask)[0]}
    if status["playable"] and not status["unmet"]:
        return {"code": "ready", **facts}
    if len(status["missing"]) == 1:
        return {"code": "one-short", **facts, "symbol": status["missing"][0][0]}
    return {"code": "for-later", **facts}


def _for_roads(p: Position) -> Json:
    held = (p.pack.cards[each] for each in p.player().hand)
    landscapes = [card for card in held if card.kind is Kind.LANDSCAPE]
    if not landscapes:
        return {"code": "roads"}
    return {"code": "road-for", "card": max(landscapes, key=lambda card: card.points).id}
