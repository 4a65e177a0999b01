"""Every event of the game. Each lists what may be shown, and is built only for a listener."""

from nohara.core.messages import Event, Json
from nohara.games.herbivores.engine.components import STAGES, Generation
from nohara.games.herbivores.engine.layout import DIRECTIONS, NO_RIDGE
from nohara.games.herbivores.engine.position import Position


def round_began(p: Position) -> None:
    if p.events is not None:
        p.tell("H34", "round-began", {"round": p.round})


def turn_began(p: Position) -> None:
    if p.events is not None:
        p.tell("H5", "turn-began", {"seat": p.turn})


def healed(p: Position, vitality: int) -> None:
    if p.events is not None and vitality:
        p.tell("H5", "healed", {"seat": p.turn, "vitality": vitality})


def gained_income(p: Position, food: int) -> None:
    if p.events is not None and food:
        p.tell("H5", "gained-income", {"seat": p.turn, "food": food})


def paid(p: Position, purpose: str, food: int, drink: int, vitality: int) -> None:
    """What really left the meters; `vitality` stood in for what was missing (H8)."""
    if p.events is not None and food + drink + vitality:
        amounts = {"food": food, "drink": drink, "vitality": vitality}
        p.tell("H8", "paid", {"seat": p.turn, "purpose": purpose, **amounts})


def moved(p: Position, rule: str, code: str, direction: int) -> None:
    """`walked` or `migrated`."""
    if p.events is not None:
        plot = p.layout.plots[p.herd().place]
        values = {
            "seat": p.turn,
            "direction": DIRECTIONS[direction],
            "at": [plot.x, plot.y],
            "tile": plot.tile.id,
            "ridge": None if plot.ridge == NO_RIDGE else DIRECTIONS[plot.ridge],
        }
        p.tell(rule, code, values)


def gained_move(p: Position) -> None:
    if p.events is not None:
        p.tell("H18", "gained-move", {"seat": p.turn})


def hurt_by_season(p: Position) -> None:
    if p.events is not None and p.season is not None:
        p.tell("H15", "hurt-by-season", {"seat": p.turn, "season": p.season.value, "vitality": 1})


def drew_two(p: Position) -> None:
    if p.events is not None:
        cards = [p.pack.migration_cards[card].id for card in p.drawn]
        secrets = {"migration_cards": cards}
        p.events.append(Event("H14", "drew-two", {"seat": p.turn}, p.turn, secrets))


def resolved(p: Position, card: int) -> None:
    """`journey-safe`, `journey-dangerous` or `journey-carnivore`."""
    if p.events is not None:
        drawn = p.pack.migration_cards[card]
        values: Json = {"seat": p.turn, "migration_card": drawn.id}
        if drawn.carnivore >= 0:
            values["carnivore"] = p.pack.carnivores[drawn.carnivore].id
        p.tell("H14", f"journey-{drawn.journey.value}", values)


def ate(p: Position, cubes: int, food: int) -> None:
    if p.events is not None:
        p.tell("H16", "ate", {"seat": p.turn, "cubes": cubes, "food": food})


def drank(p: Position, drink: int) -> None:
    if p.events is not None:
        p.tell("H16", "drank", {"seat": p.turn, "drink": drink})


def grew(p: Position, card: Generation, stage: int) -> None:
    if p.events is not None:
        p.tell("H17", "grew", {"seat": p.turn, "generation": card.id, "stage": STAGES[stage]})


def left_behind(p: Position, card: Generation) -> None:
    if p.events is not None:
        herd = p.herd()
        at = p.layout.coordinates(herd.place)
        values = {"seat": p.turn, "generation": card.id, "tokens": herd.tokens(), "at": at}
        p.tell("H19", "left-behind", values)


def nested(p: Position) -> None:
    if p.events is not None:
        p.tell("H20", "nested", {"seat": p.turn})


def hatched(p: Position, card: Generation) -> None:
    if p.events is not None:
        p.tell("H21", "hatched", {"seat": p.turn, "generation": card.id})


def died(p: Position, seat: int, card: Generation, cause: str, only: bool) -> None:
    """The cause is `upkeep`, `season`, `journey` or `attack`."""
    if p.events is not None:
        values = {"seat": seat, "generation": card.id, "cause": cause, "only": only}
        p.tell("H22", "died", values)


def challenged_herds(p: Position, seats: list[int]) -> None:
    if p.events is not None:
        p.tell("H25", "challenged-herds", {"seat": p.turn, "seats": seats.copy()})


def rolled(p: Position, seat: int, dice: list[int]) -> None:
    if p.events is not None:
        p.tell("H24", "rolled", {"seat": seat, "dice": dice})


def won_contest(p: Position, seat: int) -> None:
    if p.events is not None:
        p.tell("H25", "won-contest", {"seat": seat})


def pushed_herd(p: Position, target: int, direction: int) -> None:
    if p.events is not None:
        at = p.layout.coordinates(p.herds[target].place)
        values = {"seat": p.mover, "target": target, "direction": DIRECTIONS[direction], "at": at}
        p.tell("H26", "pushed-herd", values)


def challenged_carnivore(p: Position, carnivore: int) -> None:
    if p.events is not None:
        values = {"seat": p.turn, "carnivore": p.pack.carnivores[carnivore].id}
        p.tell("H27", "challenged-carnivore", values)


def stood_up_to(p: Position, carnivore: int, roll: int, won: bool) -> None:
    """`scared-carnivore` or `failed-to-scare`."""
    if p.events is not None:
        foe = p.pack.carnivores[carnivore]
        values = {"seat": p.turn, "carnivore": foe.id, "roll": roll, "against": foe.intimidation}
        p.tell("H27", "scared-carnivore" if won else "failed-to-scare", values)


def carnivore_moved(
    p: Position, rule: str, code: str, carnivore: int, seat: int, origin: int
) -> None:
    """`pushed-carnivore`, by `seat`; or `hunted`, after `seat`."""
    if p.events is not None:
        place = p.carnivores[carnivore]
        way = next(way for way in range(8) if p.layout.neighbour(origin, way) == place)
        values = {
            "seat": seat,
            "carnivore": p.pack.carnivores[carnivore].id,
            "direction": DIRECTIONS[way],
            "at": p.layout.coordinates(place),
        }
        p.tell(rule, code, values)


def turn_ended(p: Position) -> None:
    if p.events is not None:
        p.tell("H7", "turn-ended", {"seat": p.turn})


def season_changed(p: Position) -> None:
    if p.events is not None and p.season is not None:
        p.tell("H29", "season-changed", {"season": p.season.value})


def plants_grew(p: Position) -> None:
    if p.events is not None:
        p.tell("H29", "plants-grew", {})


def defended(p: Position, code: str, seat: int, carnivore: int, value: int, against: int) -> None:
    """`attack-hidden` (camouflage), `attack-too-heavy` (weight) or `attack-repelled` (a roll)."""
    if p.events is not None:
        foe = p.pack.carnivores[carnivore].id
        p.tell("H32", code, {"seat": seat, "carnivore": foe, "value": value, "against": against})


def attacked(
    p: Position, seat: int, carnivore: int, camouflage: int, weight: int, roll: int, damage: int
) -> None:
    if p.events is not None:
        foe = p.pack.carnivores[carnivore]
        values = {
            "seat": seat,
            "carnivore": foe.id,
            "camouflage": camouflage,
            "vision": foe.vision,
            "weight": weight,
            "carnivore_weight": foe.weight,
            "roll": roll,
            "intimidation": foe.intimidation,
            "vitality": damage,
        }
        p.tell("H32", "attack-hit", values)


def game_ended(p: Position) -> None:
    if p.events is not None:
        result = p.result()
        assert result is not None
        rule = "H33" if result.reason == "four-tokens" else "H34"
        p.tell(rule, "game-ended", {"winners": list(result.winners), "reason": result.reason})
