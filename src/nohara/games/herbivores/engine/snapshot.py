"""The whole position as data, secrets included. Stacks and decks are listed from the top."""

from nohara.core.messages import Json
from nohara.core.state import NOBODY
from nohara.games.herbivores.engine.deck import Deck
from nohara.games.herbivores.engine.layout import NOWHERE
from nohara.games.herbivores.engine.position import Position
from nohara.games.herbivores.engine.view import herd_facts, plot_facts, season_ids, turn_facts


def snapshot(p: Position) -> Json:
    cards = p.pack.migration_cards
    return {
        **turn_facts(p),
        "generator": p.rng.hex(),
        "herds": [herd_facts(p, herd) for herd in p.herds],
        "map": [plot_facts(p, place) for place in range(len(p.layout.plots))],
        "carnivores": {
            p.pack.carnivores[carnivore].id: p.layout.coordinates(place)
            for carnivore, place in enumerate(p.carnivores)
            if place != NOWHERE
        },
        "stack": [p.pack.tiles[tile].id for tile in reversed(p.stack)],
        "migration": {
            "deck": [cards[card].id for card in reversed(p.migration.cards)],
            "discards": [cards[card].id for card in p.migration.discards],
            "top_known_to": None if p.top_known_to == NOBODY else p.top_known_to,
        },
        "drawn": [cards[card].id for card in p.drawn],
        "season": {
            "space": p.season_space,
            "card": None if p.season is None else p.season.value,
            "warm": _season_deck(p, p.warm),
            "cold": _season_deck(p, p.cold),
        },
    }


def _season_deck(p: Position, deck: Deck) -> Json:
    return {"deck": season_ids(p, deck.cards[::-1]), "discards": season_ids(p, deck.discards)}
