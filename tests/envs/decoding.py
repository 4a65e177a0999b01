"""Observations read back by their documented layout, beside the views that they should equal.

Each game lists the parts of its view that are left out, with the reason, so that a part which is
added to a view later fails the test until it is encoded or listed.
"""

from collections import Counter

from nohara.games.herbivores.engine import components as herbivores
from nohara.games.herbivores.engine.position import Decision as HerbivoresDecision
from nohara.games.meadow.engine import components as meadow
from nohara.games.meadow.engine.layout import NOTCHES, SIDES, notch_name
from nohara.games.meadow.engine.position import Decision as MeadowDecision


def named(row, names):
    return {name: int(value) for name, value in zip(names, row, strict=True) if value}


def one(row, names):
    (name,) = named(row, names) or [None]
    return name


def in_order(row, names):
    places = named(row, names)
    return sorted(places, key=places.get)


def without(data, *keys):
    return {key: value for key, value in data.items() if key not in keys}


def _seating(fields):
    """The seat of each row, and the row of each seat."""
    players = len(fields["seat"])
    seat = one(fields["seat"], range(players))
    seats = [(seat + row) % players for row in range(players)]
    return seats, [seats.index(each) for each in range(players)]


def _held(faces):
    return Counter(face["card"] or face["deck"] for face in faces)


def meadow_view(view):
    on_boards = [piece for piece in view["pieces"] if piece["at"] not in ("campfire", "bench")]
    kept = without(
        view,
        *("game", "rounds", "half_time"),  # The same in every game of the environment.
        *("prospects", "pieces"),  # The first follows from the rest; the second is below.
    )
    rover = view["rover"] and {
        **without(view["rover"], "rank"),  # Follows from the score.
        "cards": set(view["rover"]["cards"]),
        "hidden": Counter(view["rover"]["hidden"]),
        "tiles": {(p["colour"], p["tile"]) for p in view["pieces"] if p["seat"] == 1},
    }
    return kept | {
        "market_decks": "N" in view["market_decks"],
        "notches": {piece["at"] for piece in on_boards},
        "campfire": without(view["campfire"], "notches", "blocked", "benches"),
        "claims": {claim["bonus_space"]: claim["seat"] for claim in view["claims"]},
        "looking_at": _held(view["looking_at"]),
        "players": [_meadow_player(player) for player in view["players"]],
        "rover": rover,
    }


def _meadow_player(player):
    scenes = player["landscapes"]
    played = [card for column in player["columns"] for card in column]
    played += [card for scene in scenes for card in scene.values() if card]
    # These three follow from the claims, the goals and the cards played.
    return without(player, "bonus_tokens", "goals_met", "points") | {
        "hand": _held(player["hand"]),
        "columns": set(played),
        "shown": [Counter(symbols) for symbols in player["shown"]],
        "landscapes": {at for at, scene in enumerate(scenes) if not scene["discovery"]},
    }


def meadow_observation(f, pack):
    seats, rows = _seating(f)
    cards, backs = [card.id for card in pack.cards], meadow.DECKS[:4]
    market = {space: card for card, space in named(f["market_space"], cards).items()}
    depths = named(f["deck_depth"], cards)

    def player(row):
        return {
            "tiles": list(named(f["tiles"][row], meadow.ACTION_TILES)),
            "roads": f["roads"][row],
            "columns": set(named(f["played"][row], cards)),
            "shown": [
                named(column, meadow.SYMBOLS) for column in f["columns"][row] if column.any()
            ],
            "landscapes": set(f["free_landscapes"][row].nonzero()[0]),
            "hand": named(f["hands"][row], cards) | named(f["hand_backs"][row], backs),
            "discoveries": f["discoveries"][row],
            "score": f["scores"][row],
        }

    def deck(index):
        known = [card for card in depths if pack.cards_by_id[card].deck == index]
        known.sort(key=depths.get)
        return {
            "count": f["deck_sizes"][index],
            "known": [{"depth": depths[card] - 1, "card": card} for card in known],
        }

    return {
        **{name: f[name][0] for name in ("round", "plays_left", "may_claim", "discards_owed")},
        "seat": seats[0],
        "to_move": one(f["to_move"], seats),
        "starting_player": one(f["starting_player"], seats),
        "decision": one(f["decision"], MeadowDecision).value,
        "options": {
            "envelopes": "".join(named(f["envelopes"], meadow.ENVELOPES)),
            "quick_start": f["quick_start"][0],
        },
        "market": [[market.get(4 * row + column + 1) for column in range(4)] for row in range(4)],
        "market_decks": f["second_half"][0],
        "notches": set(named(f["notches"], map(notch_name, range(NOTCHES)))),
        "campfire": {
            "free_notches": f["free_campfire_notches"][0],
            "free_benches": f["free_benches"][0],
        },
        "roads": f["roads_left"][0],
        "goals": [one(row, meadow.SYMBOLS) for row in f["goals"] if row.any()],
        "claims": {at: one(row, seats) for at, row in enumerate(f["claims"], 1) if row.any()},
        "placing": one(f["placing"], cards),
        "looking_at": named(f["looking_at"], cards) | named(f["looking_at_backs"], backs),
        "decks": {name: deck(index) for index, name in enumerate(backs)},
        "players": [player(row) for row in rows],
        "rover": _rover(f, cards, backs) if len(seats) == 1 else None,
    }


def _rover(f, cards, backs):
    turned = zip(*f["rover_tiles"].nonzero(), strict=True)
    return {
        "sides": [one(row, SIDES) for row in f["rover_sides"]],
        "pile": f["rover_pile"][0],
        "cards": set(named(f["rover_cards"], cards)),
        "hidden": named(f["rover_backs"], backs),
        "score": f["rover_score"][0],
        "tiles": {(colour + 1, meadow.ACTION_TILES[tile]) for colour, tile in turned},
    }


def herbivores_view(view):
    season = view["season"]
    return without(view, "game") | {
        # A tile's id adds nothing to what is printed on it.
        "map": [without(plot, "tile") for plot in view["map"]],
        "tiles": Counter(plot["tile"] for plot in view["map"]),
        # What a carnivore sees and whom it hunts follow from the map.
        "carnivores": [without(foe, "sees", "prey", "strikes_at") for foe in view["carnivores"]],
        # These two follow from the species, the cards and the season.
        "herds": [
            without(herd, "unused", "next_upkeep") | {"legacy": set(herd["legacy"])}
            for herd in view["herds"]
        ],
        "threats": [
            threat | {"carnivores": set(threat["carnivores"])} for threat in view["threats"]
        ],
        "migration": view["migration"] | {"discards": Counter(view["migration"]["discards"])},
        # The decision says that two cards are drawn.
        "drawn": Counter(filter(None, view["drawn"])),
        "season": season
        | {
            deck: season[deck] | {"discards": Counter(season[deck]["discards"])}
            for deck in ("warm", "cold")
        },
    }


def herbivores_observation(f, pack):
    seats, rows = _seating(f)
    foes = [foe.id for foe in pack.carnivores]
    journeys = [card.id for card in pack.migration_cards]
    seasons = [season.value for season in herbivores.Season]
    options = ("hunt_nearest", "lingering_attacks", "strict_costs")
    threatened = in_order(f["threats"].max(axis=1, initial=0), seats)
    return {
        **{n: f[n][0] for n in ("round", "last_round", "moves_left", "walks_left", "push_steps")},
        **{name: one(f[name], seats) for name in ("to_move", "turn", "first")},
        **dict(zip(("bonus_eaten", "turn_ending", "between_turns"), f["turn_flags"], strict=True)),
        "seat": seats[0],
        "decision": one(f["decision"], HerbivoresDecision).value,
        "options": {
            "round_limit": f["round"][0] + f["rounds_left"][0],
            **dict(zip(options, f["options"], strict=True)),
        },
        "used": named(f["used"], herbivores.TRAITS),
        "threats": [
            {"seat": seat, "carnivores": set(named(f["threats"][rows[seat]], foes))}
            for seat in threatened
        ],
        "pushed_herds": in_order(f["pushed_herds"], seats),
        "pushed_carnivore": one(f["pushed_carnivore"], foes),
        "herds": [_herd(f, pack, row) for row in rows],
        "map": [_plot(row, seats) for row in f["map"] if row[0]],
        "tiles": named(f["tiles_laid"], [tile.id for tile in pack.tiles]),
        "carnivores": [
            {"id": foe, "at": at}
            for foe, (present, *at) in zip(foes, f["carnivores"], strict=True)
            if present
        ],
        "stack": f["deck_sizes"][0],
        "migration": {
            "deck": f["deck_sizes"][1],
            "discards": named(f["migration_discards"], journeys),
            "top_known_to": one(f["top_known_to"], seats),
            "top": one(f["top"], journeys),
        },
        "drawn": named(f["drawn"], journeys),
        "season": {
            "space": one(f["season_space"], range(len(pack.track))),
            "card": one(f["season"], seasons),
            **{
                deck: {
                    "deck": f["deck_sizes"][2 + row],
                    "discards": named(f["season_discards"][row], seasons),
                }
                for row, deck in enumerate(("warm", "cold"))
            },
        },
    }


def _herd(f, pack, row):
    species = pack.species[f["species"][row].argmax()]
    meters = ("food", "drink", "vitality")
    stages = {
        card.id: one(f["generation_stage"][card.index], [*herbivores.STAGES, "legacy"])
        for card in species.cards
    }
    ages = [f["generation_age"][card.index] for card in species.cards]
    return {
        **dict(zip(meters, f["meters"][row], strict=True)),
        **dict(zip(("weight", "camouflage", "dice"), f["defences"][row], strict=True)),
        "species": species.id,
        "full": dict(zip(meters, f["boards"][row][:3], strict=True)),
        "at": list(f["at"][row]),
        "generations": [{"card": card, "stage": stages[card]} for card in in_order(ages, stages)],
        "legacy": {card for card, stage in stages.items() if stage == "legacy"},
        "nest": f["nest"][row],
        "tokens": f["tokens"][row],
        "traits": named(f["traits"][row], herbivores.TRAITS),
    }


def _plot(row, seats):
    printed = ("food", "camouflage", "water", "shelter", "site", "cubes")
    return {
        "at": list(row[1:3]),
        "ridge": one(row[3:7], "nesw"),
        "biotope": one(row[7:11], [biotope.value for biotope in herbivores.Biotope]),
        **dict(zip(printed, row[11:17], strict=True)),
        "token": one(row[18 : 18 + len(seats)], seats),
    }


READERS = {
    "meadow": (meadow_view, meadow_observation),
    "herbivores": (herbivores_view, herbivores_observation),
}
