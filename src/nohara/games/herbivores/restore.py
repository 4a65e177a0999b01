"""A state from a snapshot, which may have been written by hand."""

from typing import Annotated, Literal

from pydantic import Field

from nohara.core.messages import Json
from nohara.core.state import NOBODY
from nohara.games.herbivores.engine.breeding import MAX_LIVING
from nohara.games.herbivores.engine.components import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    STAGES,
    TRAITS,
    HerbivoresPack,
)
from nohara.games.herbivores.engine.deck import Deck
from nohara.games.herbivores.engine.herd import Herd, Lineage
from nohara.games.herbivores.engine.intimidating import CARNIVORE_PUSH_STEPS
from nohara.games.herbivores.engine.layout import DIRECTIONS, NO_RIDGE, NOWHERE, Layout, Plot
from nohara.games.herbivores.engine.moves import move_table
from nohara.games.herbivores.engine.position import NONE, Decision, Options, Position, Threat
from nohara.games.herbivores.engine.state import HerbivoresState
from nohara.games.herbivores.engine.turns import MOVES_PER_TURN
from nohara.games.herbivores.options import RuleOptions
from nohara.validation import GENERATOR_PATTERN, Strict, generator, look_up, require, validated

_MOST_PIECES = 2000

Seat = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Count = Annotated[int, Field(ge=0, le=_MOST_PIECES)]
Coordinate = Annotated[int, Field(ge=-_MOST_PIECES // 2, le=_MOST_PIECES // 2)]
Point = tuple[Coordinate, Coordinate]
Ids = Annotated[list[str], Field(max_length=_MOST_PIECES)]


class GenerationData(Strict):
    card: str
    stage: Literal["hatchling", "juvenile", "adult"] = "hatchling"


class HerdData(Strict):
    species: str
    at: Point = (0, 0)
    food: Count | None = None
    drink: Count | None = None
    vitality: Count | None = None
    generations: list[GenerationData] = Field(default=[], max_length=MAX_LIVING)
    legacy: Ids = Field(default=[])
    nest: bool = False


class PlotData(Strict):
    tile: str
    at: Point
    ridge: Literal["n", "e", "s", "w"] | None = None
    cubes: Count | None = None
    token: Seat | None = None


class DeckData(Strict):
    deck: Ids = Field(default=[])
    discards: Ids = Field(default=[])


class MigrationData(DeckData):
    top_known_to: Seat | None = None


class SeasonData(Strict):
    space: Count = 0
    card: str | None = None
    warm: DeckData | None = None
    cold: DeckData | None = None


class ThreatData(Strict):
    seat: Seat
    carnivores: Ids


class Snapshot(Strict):
    """Meters and cubes that are left out are full; a deck that is left out is the pack's."""

    game: Literal["herbivores"] = "herbivores"
    options: RuleOptions = Field(default_factory=RuleOptions)
    generator: Annotated[str, Field(pattern=GENERATOR_PATTERN)] | None = None
    herds: list[HerdData] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    map: list[PlotData] = Field(min_length=1, max_length=_MOST_PIECES)
    carnivores: dict[str, Point] = Field(default={})
    stack: Ids = Field(default=[])
    migration: MigrationData | None = None
    season: SeasonData = Field(default_factory=SeasonData)
    round: Annotated[int, Field(ge=1, le=1000)] = 1
    first: Seat = 0
    turn: Seat = 0
    to_move: Seat | None = None
    decision: Decision = Decision.ACT
    moves_left: Count = MOVES_PER_TURN
    used: dict[str, Count] = Field(default={})
    bonus_eaten: bool = False
    turn_ending: bool = False
    between_turns: bool = False
    drawn: Ids = Field(default=[])
    threats: list[ThreatData] = Field(default=[], max_length=MAX_PLAYERS)
    pushed_herds: list[Seat] = Field(default=[], max_length=MAX_PLAYERS)
    pushed_carnivore: str | None = None
    push_steps: Annotated[int, Field(ge=0, le=CARNIVORE_PUSH_STEPS)] = 0


def restore(pack: HerbivoresPack, position: Json, seed: int) -> HerbivoresState:
    data = validated(Snapshot, position, "position")
    layout = Layout()
    cubes = [_lay(pack, layout, plot) for plot in data.map]
    herds = [_herd(pack, layout, herd) for herd in data.herds]
    require(len({herd.species.id for herd in herds}) == len(herds), "two herds are of one species")
    tiles = {tile.id: index for index, tile in enumerate(pack.tiles)}
    stack = [look_up(tiles, tile, "tile") for tile in reversed(data.stack)]
    options = Options(**data.options.model_dump())
    rng = generator(data.generator, seed)
    p = HerbivoresState(pack, move_table(pack), options, rng, herds, layout, cubes, stack)
    p.sites = {
        at: _seat(p, plot.token) for at, plot in enumerate(data.map) if plot.token is not None
    }
    p.carnivores = [NOWHERE] * len(pack.carnivores)
    for name, point in data.carnivores.items():
        p.carnivores[_carnivore(p, name)] = _place(layout, point)
    _set_migration(p, data)
    _set_season(p, data.season)
    _set_turn(p, data)
    _set_pending(p, data)
    require(p.is_over() or p.legal_moves(), "the decision has no legal move")
    return p


def _seat(p: Position, seat: int) -> int:
    require(seat < p.players, f"there is no seat {seat}")
    return seat


def _place(layout: Layout, point: Point) -> int:
    require(layout.place_at(*point) != NOWHERE, f"there is no tile at {list(point)}")
    return layout.place_at(*point)


def _carnivore(p: Position, name: str) -> int:
    return look_up(
        {foe.id: index for index, foe in enumerate(p.pack.carnivores)}, name, "carnivore"
    )


def _lay(pack: HerbivoresPack, layout: Layout, data: PlotData) -> int:
    tile = look_up(pack.tiles_by_id, data.tile, "tile")
    require(layout.place_at(*data.at) == NOWHERE, f"two tiles are at {list(data.at)}")
    layout.lay(Plot(tile, *data.at, DIRECTIONS.index(data.ridge) if data.ridge else NO_RIDGE))
    return _up_to(data.cubes, tile.food, f"the cubes at {list(data.at)}")


def _up_to(value: int | None, most: int, what: str) -> int:
    require(value is None or value <= most, f"{what} cannot be more than {most}")
    return most if value is None else value


def _herd(pack: HerbivoresPack, layout: Layout, data: HerdData) -> Herd:
    species = look_up(pack.species_by_id, data.species, "species")
    generations = data.generations or [GenerationData(card=species.first_card.id)]
    names = [each.card for each in generations] + data.legacy
    require(len(set(names)) == len(names), f"{species.id} has a generation card twice")
    own = {card.id: card for card in species.cards}
    cards = [look_up(own, name, f"{species.id} card") for name in names]
    stages = [STAGES.index(each.stage) for each in generations]
    lineage = Lineage(cards[: len(stages)], sum(stages), cards[len(stages) :])
    in_order = stages == [lineage.stage(age) for age in range(len(stages))]
    require(in_order, f"a generation of {species.id} has grown before an older one")
    herd = Herd(species, lineage, _place(layout, data.at))
    herd.food = _up_to(data.food, species.food, f"the food of {species.id}")
    herd.drink = _up_to(data.drink, species.drink, f"the drink of {species.id}")
    herd.vitality = _up_to(data.vitality, species.vitality, f"the vitality of {species.id}")
    require(herd.vitality, f"{species.id} has no vitality")
    herd.nest = data.nest
    can_hatch = herd.unused_cards() and len(stages) < MAX_LIVING
    require(can_hatch or not herd.nest, f"the nest of {species.id} could not hatch")
    return herd


def _deck(data: DeckData, cards: dict[str, int], kind: str) -> Deck:
    face_down = [look_up(cards, name, kind) for name in reversed(data.deck)]
    return Deck(face_down, [look_up(cards, name, kind) for name in data.discards])


def _set_migration(p: Position, data: Snapshot) -> None:
    cards = p.pack.migration_cards
    migration = data.migration or MigrationData(
        deck=[
            card.id for card in cards if card.id not in data.carnivores for _ in range(card.copies)
        ]
    )
    indexes = {card.id: index for index, card in enumerate(cards)}
    p.migration = _deck(migration, indexes, "migration card")
    p.drawn = sorted(look_up(indexes, name, "migration card") for name in data.drawn)
    in_play = p.migration.cards + p.migration.discards + p.drawn
    lasting = [card for card in in_play if cards[card].carnivore == NONE]
    require(len(lasting) >= 2, "two migration cards that are not carnivores are needed")
    if migration.top_known_to is not None:
        require(p.migration.cards and not p.drawn, "no top migration card can be known")
        p.top_known_to = _seat(p, migration.top_known_to)


def _set_season(p: Position, data: SeasonData) -> None:
    cards = p.pack.season_cards
    require(data.space < len(p.pack.track), f"the season track has no space {data.space}")
    p.season_space = data.space
    if data.card is not None:
        indexes = {card.effect.value: index for index, card in enumerate(cards)}
        p.season_card = look_up(indexes, data.card, "season card")
        p.season = cards[p.season_card].effect
    p.warm = _season_deck(p, data.warm, warm=True)
    p.cold = _season_deck(p, data.cold, warm=False)


def _season_deck(p: Position, data: DeckData | None, *, warm: bool) -> Deck:
    kind = "warm" if warm else "cold"
    cards = {index: card for index, card in enumerate(p.pack.season_cards) if card.warm == warm}
    active = int(p.season_card in cards)
    if data is None:
        copies = {index: card.copies - (index == p.season_card) for index, card in cards.items()}
        return Deck([index for index in reversed(cards) for _ in range(copies[index])], [])
    deck = _deck(data, {card.effect.value: at for at, card in cards.items()}, f"{kind} card")
    require(not cards or len(deck.cards + deck.discards) + active, f"there is no {kind} card")
    return deck


def _set_turn(p: Position, data: Snapshot) -> None:
    p.round = data.round
    p.first = _seat(p, data.first)
    p.give_turn(_seat(p, data.turn))
    p.turns = (p.round - 1) * p.players + (p.turn - p.first) % p.players + 1
    p.moves_left = data.moves_left
    require(set(data.used) <= set(TRAITS), "`used` names something that is not a trait")
    p.used = [data.used.get(trait, 0) for trait in TRAITS]
    p.bonus_eaten = data.bonus_eaten
    p.turn_ending = data.turn_ending
    p.between_turns = data.between_turns


def _set_pending(p: Position, data: Snapshot) -> None:
    p.threats = [
        Threat(_seat(p, threat.seat), sorted({_carnivore(p, name) for name in threat.carnivores}))
        for threat in data.threats
    ]
    require(all(threat.carnivores for threat in p.threats), "a threat names no carnivore")
    p.pushed_herds = [_seat(p, seat) for seat in data.pushed_herds]
    if data.pushed_carnivore is not None:
        require(data.pushed_carnivore in data.carnivores, "the pushed carnivore is not on the map")
        require(data.push_steps, "the pushed carnivore has no steps left")
        p.pushed_carnivore = _carnivore(p, data.pushed_carnivore)
        p.push_steps = data.push_steps
    places = {p.herds[seat].place for seat in p.pushed_herds}
    require(len(places) <= 1, "the pushed herds are not on one tile")

    waiting = data.decision
    pending = {
        Decision.RESOLVE: p.drawn,
        Decision.FACE: p.threats,
        Decision.PUSH_HERD: p.pushed_herds,
        Decision.PUSH_CARNIVORE: p.pushed_carnivore != NONE,
    }
    for decision, work in pending.items():
        require(
            bool(work) == (waiting is decision), f"{waiting.value!r} does not fit the pending work"
        )
    require(len(p.drawn) in (0, 2), "migration cards are drawn in twos")
    require(waiting is not Decision.HATCH or p.herd().nest, "there is no nest to hatch")
    require(waiting is Decision.FACE or not p.between_turns, "only attacks fall between turns")

    mover = p.threats[0].seat if p.threats else p.turn
    if data.to_move is not None and waiting is Decision.PUSH_HERD:
        mover = _seat(p, data.to_move)
    require(data.to_move in (None, mover), f"it is seat {mover} that decides")
    p.ask(NOBODY if waiting is Decision.OVER else mover, waiting)
