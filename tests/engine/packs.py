"""Fixed packs for whole games: one with a little of everything, and the smallest that loads."""

from itertools import cycle

from nohara.games.herbivores.engine.components import TRAITS, Ability
from nohara.games.herbivores.pack.schema import SCHEMA as HERBIVORES_SCHEMA
from nohara.games.meadow.pack.schema import SCHEMA as MEADOW_SCHEMA
from tests.rules.herbivores import diagram as herbivores
from tests.rules.meadow import diagram as meadow
from tests.rules.support import rows

_TILES = """
    grass grass~ grass* grass~* grass+ grass^* grass~-1 grass*-2 grass~*-1 grass+*
    shrub shrub~ shrub* shrub^ shrub~*-1 forest~ forest* forest^+ forest~* desert~ desert^*-2
"""


def _herbivores():
    traits = cycle(TRAITS)
    herds = {
        name: herbivores.Herd(
            ability=ability.value,
            speed=60 - 10 * number,
            dice=(number + 1) % 3,
            weight=number % 3,
            camouflage=1 + number % 2,
            cards={
                card: {"juvenile": next(traits), "legacy": next(traits)} for card in range(1, 6)
            },
        )
        for number, (name, ability) in enumerate(zip("abcdef", Ability, strict=True))
    }
    carnivores = {
        "x": herbivores.Carnivore(weight=5, vision=2, intimidation=4, damage=3),
        "y": herbivores.Carnivore(weight=2, vision=4, intimidation=2, damage=1),
        "z": herbivores.Carnivore(weight=1, vision=3, intimidation=3, damage=2),
    }
    return herbivores.pack(herds, carnivores, _TILES.split(), "warm growth+hunt hunt cold+hunt")


def _meadow():
    cards = [
        {**card, "id": f"{card['id']}-{copy}"}
        for card in rows(meadow.CARDS)
        for copy in range({"start": 1, "N": 8}.get(card["deck"], 4))
    ]
    return MEADOW_SCHEMA.from_sheets({**meadow.pack().sheets, "cards": cards})


HERBIVORES = _herbivores()
MEADOW = _meadow()

_FRAIL = {"food": 1, "drink": 1, "vitality": 4, "weight": 0, "camouflage": 0, "dice": 1, "speed": 0}
SMALLEST_HERBIVORES = HERBIVORES_SCHEMA.from_sheets(
    {
        "species": [
            {"id": name, **_FRAIL, "nest": "desert", "ability": "cautious"} for name in "ab"
        ],
        "generations": [row for name in "ab" for row in herbivores.Herd().card_rows(name)],
        "carnivores": [],
        "biotopes": [{"id": "desert", "food": 0}],
        "tiles": [
            {"id": "start", "start": True},
            {"id": "dune", "biotope": "desert", "site": True, "copies": 7},
        ],
        "migration": [{"id": "dangerous", "copies": 2}],
        "seasons": [{"id": "sandstorm", "deck": "warm"}],
        "track": [{"space": 0, "icon": "warm", "hunt": True}],
    }
)
# No deck has a card, and at three players the last tile of a round takes the last free place.
SMALLEST_MEADOW = MEADOW_SCHEMA.from_sheets(
    {
        **meadow.pack().sheets,
        "cards": rows(meadow.CARDS)[:2],
        "board": [{**rows(meadow.BOARD)[0], "campfire_notches": 2, "roads": 4}],
    }
)
