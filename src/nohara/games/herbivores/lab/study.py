"""Herbivores: species, generation cards, traits and deaths."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from nohara.bots import Bot
from nohara.core.messages import Event, Json
from nohara.core.pack import Pack
from nohara.core.state import AT_ROUND_LIMIT
from nohara.games.herbivores.engine.components import (
    STAGES,
    TRAITS,
    Generation,
    HerbivoresPack,
    Species,
)
from nohara.games.herbivores.engine.state import HerbivoresState
from nohara.games.herbivores.lab import dinosaur_effects, evening_out
from nohara.lab import intervals
from nohara.lab.describing import Describer
from nohara.lab.effects import Effect
from nohara.lab.games import WIN, play_out, result_of
from nohara.lab.intervals import Estimate
from nohara.lab.report import Finding
from nohara.lab.study import (
    EFFECT,
    MEAN,
    RATE,
    SCORE,
    WINS,
    Measure,
    Row,
    Sample,
    Section,
    Study,
    summary,
)
from nohara.lab.subjects import Results, Subject
from nohara.lab.tally import Tally
from nohara.sheets.addons import Change
from nohara.text import Words

OWN_DOING = ("overspent", "ventured", "journey", "season")
CAUSES = ("hunted", "upkeep", *OWN_DOING)

_EARLY = 2
"""A winner hatches every card, so only the first few choices can tell the cards apart."""
_DEATHS = Measure("deaths", is_rate=False)


class HerbivoresStudy(Study[HerbivoresState]):
    main_part = "species"
    echoes: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "species": ("order", "generations", "traits")
    }
    pace = "rounds"

    def observe(self, state: HerbivoresState, seated: list[Bot]) -> Sample:
        play_out(state, seated)
        sample, wins = self.outcome(state, state.first)
        events = state.events or []
        sample.add("summary value limit", result_of(state).reason == AT_ROUND_LIMIT)
        fallen = list(deaths(events))
        _add_deaths(sample, state, events, fallen)
        for seat, herd in enumerate(state.herds):
            species = herd.species
            sample.add(f"species wins {species.id}", wins[seat], WIN)
            sample.add(f"{EFFECT} wins {species.id}", wins[seat], WIN)
            sample.add(f"species score {species.id}", herd.tokens())
            sample.add(f"species deaths {species.id}", sum(at == seat for at, _, _ in fallen))
            own = [each for each in events if "generation" in each.values]
            own = [each for each in own if each.values["seat"] == seat]
            _add_cards(sample, state.pack, species, own, wins[seat])
        in_order = state.herds[state.first :] + state.herds[: state.first]
        evening_out.add_lineup(sample, [herd.species.id for herd in in_order])
        return sample

    def derived(self, tally: Tally) -> dict[str, Estimate]:
        species = list(self._pack().species_by_id)
        return {
            "summary value median": intervals.median(tally.histogram("rounds")),
            **evening_out.win_rates(tally, species, self.setup.players),
        }

    def sections(self, words: Words) -> list[Section]:
        pack, language = self._pack(), words.language
        species = [
            Row(
                each.id,
                each.profile.name.in_language(language),
                (WINS, Measure("evened"), SCORE, _DEATHS),
            )
            for each in pack.species
        ]
        causes = [
            Row(cause, words(f"lab.deaths.{cause}"), (Measure("share"), _DEATHS))
            for cause in CAUSES
        ]
        hunter = (Measure("appeared"), Measure("kills", is_rate=False))
        carnivores = [
            Row(each.id, each.profile.name.in_language(language), hunter)
            for each in pack.carnivores
        ]
        use = (Measure("offered"), Measure("taken"), Measure("played"))
        cards = [
            Row(
                card.id,
                f"{each.profile.name.in_language(language)} {number}",
                (*use, Measure("early"), Measure("wins", baseline=f"early {each.id}")),
                " / ".join(
                    _trait_names(words, part) for part in (*card.stages, card.legacy) if part
                ),
            )
            for each in pack.species
            for number, card in enumerate(each.cards, 1)
        ]
        traits = [
            Row(
                trait, words(f"herbivores.trait.{trait}"), (*use, Measure("wins", baseline="early"))
            )
            for trait in TRAITS
        ]
        return [
            summary(
                words,
                median=MEAN,
                rounds=MEAN,
                limit=RATE,
                score=MEAN,
                deaths=MEAN,
                own=RATE,
                shared=RATE,
            ),
            self.order(words, Measure("evened"), SCORE),
            Section("species", species, "intervals"),
            Section("deaths", causes, "intervals"),
            Section("carnivores", carnivores),
            Section("generations", cards),
            Section("traits", traits),
        ]

    def describe(self, told: Describer) -> Iterator[Finding]:
        read = told.read
        if evened := read("order", "1", "evened"):
            first = read("order", "1", "wins")
            yield from told.say("order-evened", "order", first=first, evened=evened)
        else:
            yield from told.turn_order()
        yield from told.extremes("species", "wins")
        median, limit = read("summary", "median"), read("summary", "limit")
        yield from told.say("length", "summary", median=median, limit=limit)
        deaths, own = read("summary", "deaths"), read("summary", "own")
        yield from told.say("deaths", "deaths", deaths=deaths, own=own)

    def options_of_base(self, base: Pack) -> Json:
        assert isinstance(base, HerbivoresPack)
        options = self.setup.options
        return options | {
            "species": [s if s in base.species_by_id else None for s in options["species"]]
        }

    def subjects(self, changes: Sequence[Change]) -> list[Subject]:
        return dinosaur_effects.subjects(self._pack(), changes)

    def effects(self, subject: Subject, results: Results) -> Iterator[Effect]:
        if subject.part == "species":
            return dinosaur_effects.species_effects(subject.id, self.setup.players, results)
        if subject.part == "carnivores":
            return dinosaur_effects.carnivore_effects(subject.id, results)
        return super().effects(subject, results)

    def _pack(self) -> HerbivoresPack:
        assert isinstance(self.setup.pack, HerbivoresPack)
        return self.setup.pack


def deaths(events: list[Event]) -> Iterator[tuple[int, str, str | None]]:
    """Each death's seat and cause, and the carnivore if one dealt it."""
    turn: int | None = None
    carnivore = None
    overspent: set[int] = set()
    overspent_before = False
    for event in events:
        code, values = event.code, event.values
        if code == "turn-began":
            turn = values["seat"]
            overspent_before = turn in overspent
            overspent.discard(values["seat"])
        elif code == "turn-ended":
            turn = None
        elif code == "paid" and values["vitality"] and values["purpose"] != "upkeep":
            overspent.add(values["seat"])
        elif code == "attack-hit":
            carnivore = values["carnivore"]
        elif code == "died":
            seat, cause = values["seat"], values["cause"]
            overspent.discard(seat)
            if cause == "attack":
                cause = "hunted" if turn is None else "ventured"
                yield seat, cause, carnivore
            else:
                yield seat, "overspent" if cause == "upkeep" and overspent_before else cause, None


def _add_deaths(
    sample: Sample,
    state: HerbivoresState,
    events: list[Event],
    fallen: list[tuple[int, str, str | None]],
) -> None:
    causes = Counter(cause for _, cause, _ in fallen)
    sample.add("summary value deaths", len(fallen), state.players)
    sample.add("summary value own", sum(causes[cause] for cause in OWN_DOING), len(fallen))
    for cause in CAUSES:
        sample.add(f"deaths share {cause}", causes[cause], len(fallen))
        sample.add(f"deaths deaths {cause}", causes[cause], state.players)
    appeared = {each.values["carnivore"] for each in events if each.code == "journey-carnivore"}
    for carnivore in state.pack.carnivores_by_id:
        sample.add(f"carnivores appeared {carnivore}", carnivore in appeared)
        if carnivore in appeared:
            kills = sum(by == carnivore for _, _, by in fallen)
            sample.add(f"carnivores kills {carnivore}", kills)
            sample.add(f"{EFFECT} kills {carnivore}", kills, state.players)


def _add_cards(
    sample: Sample, pack: HerbivoresPack, species: Species, events: list[Event], win: int
) -> None:
    """For one herd, from the events about its generations."""
    hatched: list[Generation] = []
    left: list[Generation] = []
    working = set(species.first_card.stages[0])
    for event in events:
        card = pack.generations_by_id[event.values["generation"]]
        if event.code == "hatched":
            hatched.append(card)
            working.update(card.stages[0])
        elif event.code == "grew":
            working.update(card.stages[STAGES.index(event.values["stage"])])
        elif event.code == "left-behind":
            left.append(card)
            working.update(card.legacy)
    held = [species.first_card, *hatched]
    early = held[: _EARLY + 1] if len(hatched) >= _EARLY else []
    if early:
        sample.add("early", win, WIN)
        sample.add(f"early {species.id}", win, WIN)

    own_ids = {card.id for card in species.cards}
    for card_id in pack.generations_by_id:
        sample.add(f"generations offered {card_id}", card_id in own_ids)
    for card in species.cards:
        sample.add(f"generations taken {card.id}", card in held)
        if card in held:
            sample.add(f"generations played {card.id}", card in left)
        if early:
            sample.add(f"generations early {card.id}", card in early)
        if card in early:
            sample.add(f"generations wins {card.id}", win, WIN)

    offered, taken, taken_early = _traits(species.cards), _traits(held), _traits(early)
    for index, trait in enumerate(TRAITS):
        sample.add(f"traits offered {trait}", index in offered)
        if index in offered:
            sample.add(f"traits taken {trait}", index in taken)
        if index in taken:
            sample.add(f"traits played {trait}", index in working)
        if index in taken_early:
            sample.add(f"traits wins {trait}", win, WIN)


def _traits(cards: Iterable[Generation]) -> set[int]:
    return {trait for card in cards for part in (*card.stages, card.legacy) for trait in part}


def _trait_names(words: Words, traits: tuple[int, ...]) -> str:
    return " + ".join(words(f"herbivores.trait.{TRAITS[trait]}") for trait in traits)
