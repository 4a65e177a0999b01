"""Meadow: cards, goals and where the points come from."""

from collections.abc import Iterator, Sequence

from nohara.bots import Bot
from nohara.core.messages import Event, Json
from nohara.core.pack import Pack
from nohara.games.meadow.engine.components import DECKS, START, SYMBOLS, Kind, MeadowPack
from nohara.games.meadow.engine.position import NONE
from nohara.games.meadow.engine.state import MeadowState
from nohara.games.meadow.lab import card_effects
from nohara.games.meadow.lab.card_effects import TAKING, Worths, cards_named
from nohara.lab.describing import Describer
from nohara.lab.effects import Effect
from nohara.lab.games import WIN, play_out, result_of
from nohara.lab.report import Finding
from nohara.lab.study import MEAN, RATE, SCORE, WINS, Measure, Row, Sample, Section, Study, summary
from nohara.lab.subjects import Results, Subject, shared
from nohara.sheets.addons import Change
from nohara.text import Words

LEAST_PLAYED = 0.1

_SPACES_BESIDE = 2
_SOURCES = ("meadow", "landscapes", "bonuses")
_TAKING = {*TAKING, "chose-side"}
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
        shown, worths = _ShownEarly(state), Worths(state)

        def watch() -> None:
            on_offer.update(state.market, state.looking_at)
            shown.look()
            if self.is_judging:
                worths.look()

        play_out(state, seated, watch)
        sample, wins = self.outcome(state, first_seat=0)
        events = state.events or []
        offered = {state.pack.cards[card].original for card in on_offer if card != NONE}
        offered.update(side.original for side in state.pack.starting_sides)
        self._cards(sample, events, offered, wins)
        _points(sample, state, events)
        _goals(sample, state, events, shown.symbols)
        scores = result_of(state).scores
        sample.add("summary value best", max(scores))
        if state.is_solo():
            sample.add("summary value rover", scores[1])
        if self.is_judging:
            stand_ins = self._another_solo(seated) if state.is_solo() else []
            card_effects.add_leads(sample, state, [*worths.finished(), *stand_ins])
        return sample

    def _another_solo(self, seated: list[Bot]) -> list[list[float]]:
        """Rover has no position to value, so a game on another deal stands in for a rival's."""
        state = self.setup.deal(seated[0].rng.seed(), 0)
        assert isinstance(state, MeadowState)
        worths = Worths(state)
        play_out(state, seated, worths.look)
        return worths.finished()

    def _cards(
        self, sample: Sample, events: list[Event], offered: set[str], wins: list[int]
    ) -> None:
        takers: dict[str, set[int]] = {}
        played: set[str] = set()
        cards = self._pack().cards_by_id
        for event in events:
            if event.code in _TAKING and event.values["seat"] < len(wins):
                for card in cards_named(event):
                    takers.setdefault(cards[card].original, set()).add(event.values["seat"])
            if event.code in ("played", "chose-side"):
                played.add(cards[event.values["card"]].original)
        for card in (id for id, each in cards.items() if each.copy == 1):
            seats = takers.get(card, ())
            sample.add(f"cards offered {card}", bool(seats) or card in offered)
            if seats or card in offered:
                sample.add(f"cards taken {card}", bool(seats))
                if self.is_judging:
                    card_effects.add_use(sample, card, card in played)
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
            if card.envelope in envelopes and card.copy == 1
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

    @classmethod
    def options_for(cls, changes: Sequence[Change]) -> Json:
        letters = "".join(sorted({change.row.get("envelope", "") for change in changes}))
        return {"envelopes": letters} if letters else {}

    def options_of_base(self, base: Pack) -> Json:
        assert isinstance(base, MeadowPack)
        known = [letter for letter in self.setup.options["envelopes"] if letter in base.envelopes]
        return self.setup.options | {"envelopes": "".join(known)}

    def is_in_play(self, change: Change) -> bool:
        if change.sheet == "setup":
            return bool(change.key == self.setup.players)
        envelopes = self.setup.options["envelopes"]
        return any(
            row and row.get("envelope", "") in envelopes for row in (change.row, change.before)
        )

    def subjects(self, changes: Sequence[Change]) -> list[Subject]:
        """A card that nobody can take, being a starting card or taken out, is everyone's affair."""
        envelopes = self.setup.options["envelopes"]
        dealt = {c.id: c for c in self._pack().cards if c.deck != START and c.envelope in envelopes}
        cards = [each for each in changes if each.sheet == "cards" and each.key in dealt]
        rest = [each for each in changes if each.sheet != "cards" or each.key not in dealt]
        own = [Subject("cards", each.key, (each,), dealt[each.key].name) for each in cards]
        return [*own, *shared(rest)]

    def effects(self, subject: Subject, results: Results) -> Iterator[Effect]:
        if subject.part == "cards":
            return card_effects.card_effects(self._pack(), subject.id, results)
        return super().effects(subject, results)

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
