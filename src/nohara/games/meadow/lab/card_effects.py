"""What a Meadow card is worth to those who take it, against cards of its kind and cost.

The final score holds the luck of a whole game, and of what went before the card. So a card is
credited only with the change in its taker's lead while it was in their hand, as `greedy` values
the positions: points, bonuses, symbols and cards.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean

from nohara.core.messages import Event
from nohara.core.strategy import PLAIN
from nohara.games.meadow.ai.strategies import strategy_for
from nohara.games.meadow.engine.components import START, MeadowPack
from nohara.games.meadow.engine.state import MeadowState
from nohara.lab import effects
from nohara.lab.effects import Effect, Measured, down_to, within
from nohara.lab.games import result_of
from nohara.lab.study import EFFECT, Sample
from nohara.lab.subjects import Results

FAIR_POINTS = 1.0
"""Points are whole, so a card this near the usual could hardly be priced better."""
CALM_POINTS = (-0.75, 0.4)
"""Wider below, since a sound card that is hard to play often stays in the hand."""
FAIR_USE, CALM_USE = 0.1, 0.25
"""Of the usual rate at which a card is played. A bot passes a poor card by, and so loses little."""

TAKING = ("drafted", "drew-blind", "placed-at-market", "took", "kept")
_PEERS = 5
_HUNDREDTHS = 100


class Worths:
    """What each seat's position is worth: before the draft, before each turn, and at the end."""

    def __init__(self, state: MeadowState) -> None:
        strategy = strategy_for(PLAIN)
        assert strategy is not None
        self._strategy = strategy
        self._state = state
        self._turn = -1
        self._seats = [[0.0] for _ in range(state.players)]

    def look(self) -> None:
        state = self._state
        if state.round and state.turns != self._turn:
            self._turn = state.turns
            self._seats[state.mover].append(self._strategy.evaluate(state, state.mover))

    def finished(self) -> list[list[float]]:
        scores = result_of(self._state).scores
        return [[*worths, scores[seat]] for seat, worths in enumerate(self._seats)]


def cards_named(event: Event) -> list[str]:
    values = {**event.values, **event.secrets}
    return [card for card in values.get("cards", [values.get("card")]) if card]


def _holdings(events: Sequence[Event], players: int) -> Iterator[tuple[int, str, int, int]]:
    """Each card's holder, and their turns in which it came and went. The draft is turn 0."""
    turns = [0] * players
    held: dict[tuple[int, str], int] = {}
    for event in events:
        seat = event.values.get("seat", players)
        if seat >= players:
            continue
        if event.code == "turn-began":
            turns[seat] += 1
        elif event.code in TAKING:
            held |= {(seat, card): turns[seat] for card in cards_named(event)}
        elif event.code in ("played", "discarded") and (seat, event.values["card"]) in held:
            yield seat, event.values["card"], held.pop((seat, event.values["card"])), turns[seat]
    for (seat, card), came in held.items():
        yield seat, card, came, turns[seat]


def add_leads(sample: Sample, state: MeadowState, worths: list[list[float]]) -> None:
    """`worths` has the seats, and after them anyone else who stands in for a rival."""
    for seat, card, came, went in _holdings(state.events or [], state.players):
        gains = [each[went + 1] - each[came] for each in worths]
        lead = gains.pop(seat) - fmean(gains)
        original = state.pack.cards_by_id[card].original
        sample.add(f"{EFFECT} lead {original}", round(lead * _HUNDREDTHS))


def add_use(sample: Sample, card: str, is_played: bool) -> None:
    """For a card that was on offer."""
    sample.add(f"{EFFECT} use {card}", is_played)


def card_effects(pack: MeadowPack, id: str, results: Results) -> Iterator[Effect]:
    leads = results.measured(f"{EFFECT} lead ", partial(effects.mean, unit=_HUNDREDTHS))
    uses = results.measured(f"{EFFECT} use ", effects.rate)
    if id in leads and (usual := _usual(pack, id, results, leads)):
        yield Effect("lead", leads[id], usual, within(FAIR_POINTS), CALM_POINTS)
    if id in uses and (usual := _usual(pack, id, results, uses)):
        fair, calm = (down_to((share - 1) * usual.value) for share in (FAIR_USE, CALM_USE))
        yield Effect("use", uses[id], usual, fair, calm, may_clear=False)


def _usual(
    pack: MeadowPack, id: str, results: Results, measured: Mapping[str, Measured]
) -> Measured | None:
    """Among the cards of its kind with the nearest number of needs; unchanged ones if it can."""
    card = pack.cards_by_id[id]
    others = [
        (other, measured[other.id])
        for other in pack.cards
        if other.id in measured and other is not card and other.deck != START
    ]
    alike = [each for each in others if each[0].kind is card.kind] or others
    unchanged = [each for each in alike if ("cards", each[0].id) not in results.changed]
    peers = unchanged if len(unchanged) >= _PEERS else alike
    if not peers:
        return None
    gaps = [abs(len(other.needs) - len(card.needs)) for other, _ in peers]
    widest = sorted(gaps)[:_PEERS][-1]
    return effects.typical([it for (_, it), gap in zip(peers, gaps, strict=True) if gap <= widest])
