"""What a seat may see. Each field is added by name, so no secret gets in by default."""

from nohara.core.state import NOBODY
from nohara.games.herbivores.engine import attacks, hunting, turns
from nohara.games.herbivores.engine.components import EXTRA_WALK, GAME, STAGES, TRAITS
from nohara.games.herbivores.engine.herd import Herd
from nohara.games.herbivores.engine.layout import DIRECTIONS, FAR, NO_RIDGE, NOWHERE
from nohara.games.herbivores.engine.position import NONE, Position
from nohara.games.herbivores.engine.view_types import (
    CarnivoreView,
    HerbivoresView,
    HerdFacts,
    HerdView,
    PlotFacts,
    PlotView,
    TurnFacts,
)


def view(p: Position, seat: int | None) -> HerbivoresView:
    cards = p.pack.migration_cards
    return {
        **turn_facts(p),
        "seat": seat,
        "last_round": turns.is_last_round(p),
        "walks_left": p.unused_icons(EXTRA_WALK),
        "herds": [_herd(p, each) for each in range(p.players)],
        "map": [_plot(p, place) for place in range(len(p.layout.plots))],
        "carnivores": [
            _carnivore(p, each) for each, at in enumerate(p.carnivores) if at != NOWHERE
        ],
        "stack": len(p.stack),
        "migration": {
            "deck": len(p.migration.cards),
            "discards": [cards[card].id for card in p.migration.discards],
            "top_known_to": None if p.top_known_to == NOBODY else p.top_known_to,
            "top": cards[p.migration.top()].id if seat == p.top_known_to else None,
        },
        "drawn": [cards[card].id if seat == p.turn else None for card in p.drawn],
        "season": {
            "space": p.season_space,
            "card": None if p.season is None else p.season.value,
            "warm": {"deck": len(p.warm.cards), "discards": season_ids(p, p.warm.discards)},
            "cold": {"deck": len(p.cold.cards), "discards": season_ids(p, p.cold.discards)},
        },
    }


def turn_facts(p: Position) -> TurnFacts:
    """The options and the state of the turn, all of which is public."""
    carnivores = p.pack.carnivores
    return {
        "game": GAME,
        "options": {
            "round_limit": p.options.round_limit,
            "hunt_nearest": p.options.hunt_nearest,
            "lingering_attacks": p.options.lingering_attacks,
            "strict_costs": p.options.strict_costs,
        },
        "round": p.round,
        "first": p.first,
        "turn": p.turn,
        "to_move": p.to_move,
        "decision": p.waiting.value,
        "moves_left": p.moves_left,
        "used": _icon_counts(p.used),
        "bonus_eaten": p.bonus_eaten,
        "turn_ending": p.turn_ending,
        "between_turns": p.between_turns,
        "threats": [
            {"seat": threat.seat, "carnivores": [carnivores[each].id for each in threat.carnivores]}
            for threat in p.threats
        ],
        "pushed_herds": p.pushed_herds.copy(),
        "pushed_carnivore": (
            None if p.pushed_carnivore == NONE else carnivores[p.pushed_carnivore].id
        ),
        "push_steps": p.push_steps,
    }


def herd_facts(p: Position, herd: Herd) -> HerdFacts:
    lineage = herd.lineage
    return {
        "species": herd.species.id,
        "at": p.layout.coordinates(herd.place),
        "food": herd.food,
        "drink": herd.drink,
        "vitality": herd.vitality,
        "generations": [
            {"card": card.id, "stage": STAGES[lineage.stage(age)]}
            for age, card in enumerate(lineage.living)
        ],
        "legacy": [card.id for card in lineage.legacy],
        "nest": herd.nest,
    }


def plot_facts(p: Position, place: int) -> PlotFacts:
    plot = p.layout.plots[place]
    return {
        "tile": plot.tile.id,
        "at": [plot.x, plot.y],
        "ridge": None if plot.ridge == NO_RIDGE else DIRECTIONS[plot.ridge],
        "cubes": p.cubes[place],
        "token": p.sites.get(place),
    }


def season_ids(p: Position, cards: list[int]) -> list[str]:
    return [p.pack.season_cards[card].effect.value for card in cards]


def _icon_counts(counts: list[int]) -> dict[str, int]:
    return {TRAITS[trait]: count for trait, count in enumerate(counts) if count}


def _herd(p: Position, seat: int) -> HerdView:
    herd = p.herds[seat]
    species = herd.species
    return {
        **herd_facts(p, herd),
        "full": {"food": species.food, "drink": species.drink, "vitality": species.vitality},
        "tokens": herd.tokens(),
        "unused": [card.id for card in herd.unused_cards()],
        "traits": _icon_counts(herd.lineage.traits),
        "weight": attacks.weight(herd),
        "camouflage": attacks.current_camouflage(p, seat),
        "dice": attacks.dice(herd),
        "next_upkeep": {
            "healing": turns.healing(p, herd),
            "income": turns.income(herd),
            "food": turns.food_upkeep(p, herd),
            "drink": turns.DRINK_UPKEEP,
            "vitality": turns.upkeep_shortfall(p, herd),
        },
    }


def _plot(p: Position, place: int) -> PlotView:
    tile = p.tile(place)
    return {
        **plot_facts(p, place),
        "biotope": None if tile.biotope is None else tile.biotope.value,
        "food": tile.food,
        "camouflage": tile.camouflage,
        "water": tile.water,
        "shelter": tile.shelter,
        "site": tile.site,
    }


def _carnivore(p: Position, carnivore: int) -> CarnivoreView:
    prey = hunting.prey_of(p, carnivore)
    strike = NOWHERE if prey == NOBODY else hunting.strikes_at(p, carnivore, prey)
    return {
        "id": p.pack.carnivores[carnivore].id,
        "at": p.layout.coordinates(p.carnivores[carnivore]),
        "sees": [
            p.layout.coordinates(place)
            for place in range(len(p.layout.plots))
            if hunting.steps_in_sight(p, carnivore, place) != FAR
        ],
        "prey": None if prey == NOBODY else prey,
        "strikes_at": None if strike == NOWHERE else p.layout.coordinates(strike),
    }
