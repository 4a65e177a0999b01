"""The whole position as data, secrets included. Decks and Rover's pile are listed from the top."""

from nohara.core.messages import Json
from nohara.games.meadow.engine.components import ACTION_TILES, DECKS
from nohara.games.meadow.engine.layout import SIDES
from nohara.games.meadow.engine.position import EVERYONE, Position
from nohara.games.meadow.engine.rover import TILES_PER_COLOUR
from nohara.games.meadow.engine.view import player_facts, table_facts


def snapshot(p: Position) -> Json:
    return {
        **table_facts(p),
        "generator": p.rng.hex(),
        "decks": {DECKS[deck]: _ids(p, cards[::-1]) for deck, cards in enumerate(p.decks)},
        "players": [{**player_facts(player), "hand": _ids(p, player.hand)} for player in p.seats],
        "looking_at": _ids(p, p.looking_at),
        "rover": _rover(p) if p.is_solo() else None,
        "known": _knowledge(p),
    }


def _ids(p: Position, cards: list[int]) -> list[str]:
    return [p.pack.cards[card].id for card in cards]


def _rover(p: Position) -> Json:
    return {
        "sides": [SIDES[side] for side in p.rover_sides],
        "pile": [
            {"colour": tile // TILES_PER_COLOUR + 1, "tile": ACTION_TILES[tile % TILES_PER_COLOUR]}
            for tile in reversed(p.rover_pile)
        ],
        "cards": _ids(p, p.rover_cards),
    }


def _knowledge(p: Position) -> Json:
    """Who knows where a face-down card is: "everyone", or a list of seats.

    A card is left out if nobody does but the player who holds it.
    """
    knowledge: Json = {}
    for pile in [*p.decks, p.rover_cards]:
        for card in pile:
            if p.known[card]:
                knowledge[p.pack.cards[card].id] = _knowers(p, card)
    for player in p.seats:
        for card in player.hand:
            if p.known[card] == EVERYONE:
                knowledge[p.pack.cards[card].id] = "everyone"
    return knowledge


def _knowers(p: Position, card: int) -> str | list[int]:
    if p.known[card] == EVERYONE:
        return "everyone"
    return [seat for seat in range(p.players) if p.knows(seat, card)]
