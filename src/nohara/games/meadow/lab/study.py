"""Meadow: cards, goals and where the points come from."""

from collections.abc import Iterator

from nohara.bots import Bot
from nohara.core.messages import Event
from nohara.games.meadow.engine.components import DECKS, SYMBOLS, Kind, MeadowPack
from nohara.games.meadow.engine.position import NONE
from nohara.games.meadow.engine.state import MeadowState
from nohara.lab.describing import Describer
from nohara.lab.games import WIN, play_out, result_of
from nohara.lab.report import Finding
from nohara.lab.study import MEAN, RATE, SCORE, WINS, Measure, Row, Sample, Section, Study, summary
from nohara.text import Words

LEAST_PLAYED = 0.1

_SPACES_BESIDE = 2
_SOURCES = ("meadow", "landscapes", "bonuses")
_TAKING = {"drafted", "drew-blind", "placed-at-market", "took", "kept", "chose-side"}
_GOAL = (Measure("shown"), Measure("claimed"), Measure("round", is_rate=False))
_CARD = (Measure("offered"), Measure("taken"), Measure("played", floor=LEAST_PLAYED), WINS)


class _ShownEarly:
    """The symbols that each seat has had in view by half time, as masks."""

    def __init__(self, state: MeadowState) -> None:
        self._state = state
        self._is_over = False
        self.symbols = [0] * state.players

    def look(self) -> None:
        # The first look of the second half is the one that sees the first half's last card.
        if not self._is_over:
            for seat, player in enumerate(self._state.seats):
                self.symbols[seat] |= player.tableau.visible
            self._is_over = self._state.is_second_half()


class MeadowStudy(Study[MeadowState]):
    main_part = "cards"

    def observe(self, state: MeadowState, seated: list[Bot]) -> Sample:
        on_offer: set[int] = set()
        shown = _ShownEarly(state)

        def watch() -> None:
            on_offer.update(state.market, state.looking_at)
            shown.look()

        play_out(state, seated, watch)
        sample, wins = self.outcome(state, first_seat=0)
        events = state.events or []
        offered = {state.pack.cards[card].id for card in on_offer if card != NONE}
        offered.update(side.id for side in state.pack.starting_sides)
        self._cards(sample, events, offered, wins)
        _points(sample, state, events)
        _goals(sample, state, events, shown.symbols)
        scores = result_of(state).scores
        sample.add("summary value best", max(scores))
        if state.is_solo():
            sample.add("summary value rover", scores[1])
        return sample

    def _cards(
        self, sample: Sample, events: list[Event], offered: set[str], wins: list[int]
    ) -> None:
        takers: dict[str, set[int]] = {}
        played: set[str] = set()
        for event in events:
            if event.code in _TAKING and event.values["seat"] < len(wins):
                values = {**event.values, **event.secrets}
                for card in values["cards"] if "cards" in values else [values["card"]]:
                    takers.setdefault(card, set()).add(values["seat"])
            if event.code in ("played", "chose-side"):
                played.add(event.values["card"])
        for card in self._pack().cards_by_id:
            seats = takers.get(card, ())
            sample.add(f"cards offered {card}", bool(seats) or card in offered)
            if seats or card in offered:
                sample.add(f"cards taken {card}", bool(seats))
            if seats:
                sample.add(f"cards played {card}", card in played)
                sample.add(f"cards wins {card}", sum(wins[at] for at in seats), WIN * len(seats))

    def sections(self, words: Words) -> list[Section]:
        pack, envelopes = self._pack(), self.setup.options["envelopes"]
        source = (Measure("share"), Measure("points", is_rate=False))
        symbols = [SYMBOLS[goal.symbol] for goal in pack.goals if goal.envelope in envelopes]
        goals = [
            Row(symbol, words(f"meadow.symbol.{symbol}"), _GOAL)
            for symbol in dict.fromkeys(symbols)
        ]
        cards = [
            Row(
                card.id,
                card.name.in_language(words.language),
                _CARD,
                words(
                    "lab.cards.detail",
                    deck=DECKS[card.deck],
                    kind=words(f"meadow.kind.{card.kind.value}"),
                    count=card.points,
                ),
            )
            for card in pack.cards
            if card.envelope in envelopes
        ]
        if self.setup.players == 1:
            opening = [summary(words, wins=RATE, score=MEAN, rover=MEAN, plays=MEAN, claims=MEAN)]
        else:
            totals = summary(words, score=MEAN, best=MEAN, plays=MEAN, claims=MEAN, shared=RATE)
            opening = [totals, self.order(words, SCORE)]
        points = [Row(each, words(f"lab.points.{each}"), source) for each in _SOURCES]
        return [
            *opening,
            Section("points", points, "intervals"),
            Section("goals", goals, "intervals"),
            Section("cards", cards, "scatter"),
        ]

    def describe(self, told: Describer) -> Iterator[Finding]:
        read = told.read
        yield from told.say("solo", "summary", wins=read("summary", "wins"))
        yield from told.turn_order()
        yield from told.say(
            "scores",
            "points",
            score=read("summary", "score"),
            landscapes=read("points", "landscapes", "share"),
            bonuses=read("points", "bonuses", "share"),
        )
        yield from told.extremes("goals", "shown")
        yield from told.extremes("cards", "played")

    def _pack(self) -> MeadowPack:
        assert isinstance(self.setup.pack, MeadowPack)
        return self.setup.pack


def _points(sample: Sample, state: MeadowState, events: list[Event]) -> None:
    points = dict.fromkeys(_SOURCES, 0)
    plays = 0
    for event in events:
        if event.code == "played":
            kind = state.pack.cards_by_id[event.values["card"]].kind
            is_scenery = kind in (Kind.LANDSCAPE, Kind.DISCOVERY)
            points["landscapes" if is_scenery else "meadow"] += event.values["points"]
            plays += 1
        elif event.code == "claimed":
            points["bonuses"] += event.values["points"]
    for source, amount in points.items():
        sample.add(f"points share {source}", amount, sum(points.values()))
        sample.add(f"points points {source}", amount, state.players)
    sample.add("summary value plays", plays, state.players)


def _goals(sample: Sample, state: MeadowState, events: list[Event], shown: list[int]) -> None:
    """Nearly every goal is claimed in the end, so what tells them apart is how soon."""
    claims, round = [], 0
    for event in events:
        if event.code == "round-began":
            round = event.values["round"]
        elif event.code == "claimed":
            claims.append((round, event.values["symbols"]))
    sample.add("summary value claims", len(claims), state.players)
    for goal in set(state.goals):
        symbol = SYMBOLS[goal]
        rounds = [round for round, pair in claims if symbol in pair]
        sample.add(f"goals shown {symbol}", sum(mask >> goal & 1 for mask in shown), len(shown))
        sample.add(f"goals claimed {symbol}", len(rounds), _SPACES_BESIDE * state.goals.count(goal))
        sample.add(f"goals round {symbol}", sum(rounds), len(rounds))
