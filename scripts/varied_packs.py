"""Packs with other values than the default's, so that a network learns to play custom packs too."""

import random
from copy import deepcopy
from typing import Any

from nohara.core.pack import Pack
from nohara.plugin import rules_of


def varied_pack(game: str, rng: random.Random) -> Pack:
    rules = rules_of(game)
    sheets: Any = deepcopy(rules.schema.default().sheets)
    (_vary_meadow if game == "meadow" else _vary_herbivores)(sheets, rng)
    pack: Pack = rules.pack_from(sheets)
    return pack


def _vary_meadow(sheets: Any, rng: random.Random) -> None:
    for row in sheets["cards"]:
        if row["points"]:
            row["points"] = max(1, row["points"] + rng.choice([-1, 0, 0, 0, 1]))
        if row["deck"] != "start" and rng.random() < 0.5:
            row["envelope"] = rng.choice([None, None, None, "W"])


def _vary_herbivores(sheets: Any, rng: random.Random) -> None:
    for row in sheets["species"]:
        for meter in ("food", "drink", "vitality"):
            row[meter] = max(4, row[meter] + rng.choice([-1, 0, 0, 1, 2]))
        row["nest"] = rng.choice(["grassland", "shrub", "forest", *[row["nest"]] * 3])
    for row in sheets["carnivores"]:
        for value in ("weight", "vision", "intimidation", "damage"):
            row[value] = max(1, min(5, row[value] + rng.choice([-1, 0, 0, 1])))
    for row in sheets["tiles"][1:]:
        row["copies"] += rng.choice([0, 0, 1, 2])
    icons = ["warm", "warm", "cold", "cold", "growth", rng.choice(["growth", None]), *[None] * 7]
    rng.shuffle(icons)
    hunts = rng.sample(range(len(icons)), rng.randint(1, 3))
    sheets["track"] = [
        {"space": space, "icon": icon, "hunt": space in hunts} for space, icon in enumerate(icons)
    ]
