"""What a herd's position is worth, in units of one food. It knows no species or tile by name."""

from dataclasses import dataclass
from typing import Final

from nohara.games.herbivores.ai.distances import Surroundings
from nohara.games.herbivores.engine import attacks, moving, paying, seasons, turns
from nohara.games.herbivores.engine.breeding import MAX_LIVING
from nohara.games.herbivores.engine.components import (
    ADULT,
    CAMOUFLAGE,
    EXTRA_WALK,
    GRASSLAND_STRIDE,
    GROW_DRINK,
    GROW_FOOD,
    HEALING,
    INCOME,
    INTIMIDATION,
    MIGRATE_DRINK,
    NEST_DRINK,
    NEST_FOOD,
    TOKENS,
    TRAITS,
    WALK_DRINK,
    WATER_STRIDE,
    WEIGHT,
    Carnivore,
    Season,
    Tile,
)
from nohara.games.herbivores.engine.herd import Herd
from nohara.games.herbivores.engine.layout import FAR, NOWHERE
from nohara.games.herbivores.engine.position import Position

_FINISHED: Final = 200.0


@dataclass(frozen=True)
class Weights:
    # Progress
    token: float = 20.2
    growth: float = 4.6
    second_generation: float = 6.0
    third_generation: float = 6.0
    pace: float = 5.0
    """What one turn costs, where finishing sooner is weighed against all else."""
    # Meters, as they will be after the next upkeep
    food: float = 1.0
    drink: float = 0.45
    low_drink: float = 0.2
    vitality: float = 1.0
    frailty: float = 2.0
    death: float = 6.0
    hatchling_death: float = 6.0
    starving: float = 0.5
    # The tile, and what is near
    cubes_here: float = 0.5
    cubes_near: float = 0.3
    cubes_further: float = 0.1
    on_water: float = 0.35
    thirst: float = 0.6
    nest_step: float = 1.3
    early_nest_step: float = 0.65
    later_nest_step: float = 0.2
    site_step: float = 1.3
    early_site_step: float = 0.65
    later_site_step: float = 0.2
    # Risks and exploring
    carnivores: float = 1.0
    """How seriously the carnivores on the map are taken."""
    hunt: float = 0.8
    journey: float = 1.0
    exploring: float = 0.5
    spare_move: float = 0.6
    # Traits, by the icon
    income: float = 4.0
    food_discount: float = 2.0
    drink_discount: float = 1.2
    mobility: float = 1.0
    defence: float = 0.5
    coming_legacy: float = 0.6


class Prospect:
    """A herd in outline, so that it can be valued on a tile where it might come to stand."""

    def __init__(self, herd: Herd, food: int, drink: int, vitality: int) -> None:
        self.food = food
        self.drink = drink
        self.vitality = vitality
        self.growth = herd.lineage.growth
        self.generations = len(herd.lineage.living) + int(herd.nest)
        self.tokens = herd.tokens()

    def pay(self, food: int, drink: int) -> None:
        self.vitality -= max(0, food - self.food) + max(0, drink - self.drink)
        self.food = max(0, self.food - food)
        self.drink = max(0, self.drink - drink)


class Evaluator:
    def __init__(self, w: Weights, p: Position, herd: Herd) -> None:
        self.w = w
        self.p = p
        self.herd = herd
        self.species = herd.species
        self.base_upkeep = turns.food_upkeep(p, herd) - herd.lineage.growth // ADULT
        self.frozen = p.season is Season.FROZEN_LAKE

    def progress(self, growth: int, generations: int, tokens: int) -> float:
        """The value of so much growth, counting only the generations that are still needed."""
        w = self.w
        needed = TOKENS - tokens
        useful = min(growth, ADULT * needed)
        value = w.token * tokens + w.growth * useful
        if generations > 1:
            value += w.second_generation
        if generations > 2 and needed > 1:
            value += w.third_generation
        return value

    def loss_by_death(self, at: Prospect) -> float:
        left = max(1, at.generations - 1)
        growth = 0 if at.generations == 1 else min(at.growth, ADULT * left)
        lost = self.progress(at.growth, at.generations, at.tokens)
        lost -= self.progress(growth, left, at.tokens)
        return lost + self.w.death if lost else self.w.hatchling_death

    def _vitality(self, vitality: int) -> float:
        return self.w.vitality * vitality - self.w.frailty / vitality

    def loss_by_damage(self, at: Prospect, damage: int) -> float:
        if damage < at.vitality:
            return self._vitality(at.vitality) - self._vitality(at.vitality - damage)
        if at.tokens == TOKENS:
            return 0.0
        refill = self._vitality(self.species.vitality) - self._vitality(at.vitality)
        return self.loss_by_death(at) - refill

    def attack_risk(self, at: Prospect, cover: int, foe: Carnivore) -> float:
        chance = attacks.chance_of_hit(self.herd, cover, foe)
        return chance * self.loss_by_damage(at, attacks.damage(self.herd, foe)) if chance else 0.0

    def standing(self, at: Prospect, tile: Tile, cubes: int, near: Surroundings) -> float:
        """The value of ending the turn so. `near` counts the tile itself, where it is known."""
        w = self.w
        if at.tokens == TOKENS:
            return _FINISHED + at.vitality
        species = self.species
        value = self.progress(at.growth, at.generations, at.tokens)
        vitality = at.vitality
        if tile.shelter and self.p.season is not Season.ROCKSLIDE:
            healing = turns.SHELTER_HEALING + self.herd.icons(HEALING)
            vitality = min(species.vitality, vitality + healing)
        food = min(species.food, at.food + self.herd.icons(INCOME))
        food -= self.base_upkeep + at.growth // ADULT
        drink = at.drink - turns.DRINK_UPKEEP
        shortfall = max(0, -food) + max(0, -drink)
        food = max(0, food)
        drink = max(0, drink)
        vitality -= shortfall
        if vitality <= 0:
            value -= self.loss_by_death(at)
            vitality = species.vitality
        value += self._vitality(vitality) - w.starving * shortfall
        value += w.food * food
        value += w.drink * drink + w.low_drink * min(drink, 2)

        room = species.food - food
        meal = min(cubes, room)
        value += w.cubes_here * meal + w.cubes_near * near.cubes_near
        value += w.cubes_further * near.cubes_further
        if tile.water and not self.frozen:
            value += w.on_water * (species.drink - drink)
        else:
            value -= w.thirst * max(0.0, near.water + 1 - drink)
        return value - self._way_to_go(at, tile, near)

    def _way_to_go(self, at: Prospect, tile: Tile, near: Surroundings) -> float:
        w = self.w
        nest = 0.0 if tile.biotope is self.species.nest else near.nest
        grown = at.growth >= ADULT
        if at.generations == 1:
            cost = nest * (w.nest_step if grown else w.early_nest_step)
            cost += w.later_site_step * near.site
        else:
            cost = near.site * (w.site_step if grown else w.early_site_step)
            if at.tokens + at.generations <= TOKENS:
                cost += w.later_nest_step * nest
        return cost

    def arriving(
        self, food: int, drink: int, vitality: int, tile: Tile, cubes: int, near: Surroundings
    ) -> float:
        """The value of entering the tile with these meters, and making the best of it there."""
        p = self.p
        at = Prospect(self.herd, food, drink, vitality)
        at.pay(moving.food_penalty(p, tile), 0)
        at.vitality -= moving.vitality_penalty(p, tile)
        if at.vitality <= 0:
            at.vitality = self.species.vitality
            return self.standing(at, tile, cubes, near) - self.loss_by_death(at)
        cubes = self._refresh(at, tile, cubes)
        best = self.standing(at, tile, cubes, near)
        if at.growth < ADULT * at.generations and at.food + at.vitality > 3:
            at.pay(paying.food_cost(p, paying.GROWING), paying.drink_cost(p, paying.GROWING))
            if at.vitality <= 0:
                return best
            at.growth += 1
            cubes = self._refresh(at, tile, cubes)
            best = max(best, self.standing(at, tile, cubes, near))
        if at.growth >= ADULT and at.generations > 1 and near.site == 0:
            at.growth -= ADULT
            at.generations -= 1
            at.tokens += 1
            best = max(best, self.standing(at, tile, cubes, near))
        can_nest = at.generations < MAX_LIVING and at.tokens + at.generations <= TOKENS
        if at.growth >= ADULT and tile.biotope is self.species.nest and can_nest:
            at.pay(paying.food_cost(p, paying.NESTING), paying.drink_cost(p, paying.NESTING))
            if at.vitality > 0:
                at.generations += 1
                best = max(best, self.standing(at, tile, cubes, near))
        return best

    def _refresh(self, at: Prospect, tile: Tile, cubes: int) -> int:
        """Let the herd eat and drink, and return how many cubes are left."""
        if tile.water and not self.frozen:
            at.drink = self.species.drink
        meal = min(cubes, self.species.food - at.food)
        at.food += meal
        return cubes - meal

    def hunt_risk(self, at: Prospect, place: int) -> float:
        """From carnivores one step away, if a hunt falls before the herd's next turn."""
        p = self.p
        risk = 0.0
        for index, lair in enumerate(p.carnivores):
            if lair == NOWHERE or (lair == place and not p.options.lingering_attacks):
                continue
            if p.layout.sight_steps(lair, place, 1) != FAR:
                cover = attacks.camouflage(p, self.herd, place, False)
                risk += self.attack_risk(at, cover, p.pack.carnivores[index])
        if risk and seasons.is_hunt_within(p, p.players):
            return self.w.carnivores * self.w.hunt * risk
        return 0.0


def trait_values(w: Weights) -> list[float]:
    values = [0.0] * len(TRAITS)
    values[INCOME] = w.income
    for value, traits in (
        (w.food_discount, [GROW_FOOD, NEST_FOOD]),
        (w.drink_discount, [GROW_DRINK, NEST_DRINK, WALK_DRINK, MIGRATE_DRINK]),
        (w.mobility, [EXTRA_WALK, GRASSLAND_STRIDE, WATER_STRIDE]),
        (w.defence, [CAMOUFLAGE, WEIGHT, INTIMIDATION, HEALING]),
    ):
        for trait in traits:
            values[trait] = value
    return values
