"""Meadow positions drawn as text, on a small fixed pack.

A meadow is drawn as it lies on the table, with its ground cards along the bottom and `.` for air:

    .      robin
    .      toad
    sward  pond

Cards `w1`, `s1`, `e1`, `n1` and so on are fillers for the market, the decks and discards. Those
of E are bare sand; the others need a wolf, which no card shows, and are worth 1, 2 and 4 points.
"""

from functools import cache

import nohara
from nohara.games.meadow.pack.schema import SCHEMA
from tests.rules.support import grid, rows

CARDS = """
id,deck,kind,points,terrains,symbols,needs,envelope
turf,start,ground,0,grass,grub,,
leaves,start,ground,0,litter,beetle,,
sward,E,ground,0,grass,grub,,
lawn,E,ground,0,grass,flower,,
pond,E,ground,0,wetland,grub,,
scree,E,ground,0,rock,beetle,,
mould,E,ground,0,litter,beetle,,
swarm,E,ground,0,litter,beetle + beetle,,
toad,S,observation,1,,frog,grub,
daisy,S,observation,1,,flower,grass,
robin,S,observation,2,,songbird,grub/frog,
newt,S,observation,2,,frog,wetland + beetle,
shrew,S,observation,2,,paw,beetle + beetle,
cherry,S,observation,2,,tree + berry,grass,
wren,S,observation,2,,songbird,grub/beetle + grub,
lark,S,observation,2,,songbird,grass + grass,
hawk,N,observation,4,,raptor,songbird + paw + grub,
hut,W,observation,2,,house,<flower>,
gate,W,observation,1,,fence,<house/wetland>,
shed,W,observation,3,,house,<flower> + rock,
vista,W,landscape,2,,,,
lake,W,landscape,3,,,wetland,
peak,N,landscape,5,,,rock + raptor,
feather,W,discovery,2,,,songbird,
button,W,discovery,1,,,,
shore,E,ground,0,sand + wetland,,,T
doe,S,observation,3,,deer,grass,U
well,W,observation,1,,house,rock,W
crocus,S,observation,1,,flower,grass,X
stag,N,observation,3,,deer + berry,litter,Y
"""
SETUP = """
players,tiles,goals,blocked_notches,rounds,half_time
1,1 + 2 + 3 + 4 + ?,3,2,6,3
2,1 + 2 + 3 + 4 + ?,5,2,6,3
3,1 + 2 + 3 + 4 + ?,8,1,6,3
4,1 + 2 + 3 + 4,11,0,8,4
"""
BOARD = """
campfire_notches,benches,roads,bonus_tokens,left_notches,bottom_notches,right_notches,solo_ranks
5,2,28,2 + 3 + 4,1 + 2 + 3 + 4,1 + 2 + 3 + 4,4 + 3 + 2 + 1,40 + 50 + 60
"""
GOALS = "grub beetle frog songbird paw raptor tree flower berry house fence"
FILLERS_PER_DECK = 24
MARKET = """
    w1  s1  s2  e1
    w2  s3  s4  e2
    w3  s5  s6  e3
    w4  s7  s8  e4
"""
DECKS = {
    "W": "w11 w12 w13 w14 w15",
    "S": "s11 s12 s13 s14 s15",
    "E": "e11 e12 e13 e14 e15",
    "N": "n11 n12 n13 n14 n15 n16 n17 n18 n19",
}


def _filler(deck, number):
    card = {"id": f"{deck.lower()}{number}", "deck": deck}
    if deck == "E":
        return {**card, "kind": "ground", "terrains": "sand"}
    points = {"W": 1, "S": 2, "N": 4}[deck]
    return {**card, "kind": "observation", "needs": "wolf", "points": points}


@cache
def pack(more_cards=""):
    fillers = [_filler(deck, n + 1) for deck in DECKS for n in range(FILLERS_PER_DECK)]
    goals = [{"id": symbol, "symbol": symbol} for symbol in GOALS.split()]
    return SCHEMA.from_sheets(
        {
            "cards": rows(CARDS + more_cards) + fillers,
            "goals": [*goals, {"id": "deer", "symbol": "deer", "envelope": "U"}],
            "setup": rows(SETUP),
            "board": rows(BOARD),
        }
    )


def start(players=2, seed=0, **options):
    return nohara.new_game("meadow", players, seed, pack=pack(), **options)


def player(meadow="turf", hand="", landscapes="", tiles=None, roads=1):
    """`landscapes` reads like `lake+feather vista`, and `tiles` like `14?`."""
    columns = zip(*reversed(grid(meadow)), strict=True)
    scenes = [scene.partition("+") for scene in landscapes.split()]
    return {
        "columns": [[card for card in column if card != "."] for column in columns],
        "hand": hand.split(),
        "landscapes": [{"landscape": under, "discovery": top or None} for under, _, top in scenes],
        "tiles": None if tiles is None else list(tiles),
        "roads": roads,
    }


def table(*players, market=MARKET, decks=None, goals="", more_cards="", seed=0, **rest):
    """Seat 0 is to place a tile, unless other keywords, which go into the snapshot, say otherwise.

    Decks are listed from the top.
    """
    snapshot = {
        "players": list(players or [player(), player()]),
        "market": [[None if card == "." else card for card in row] for row in grid(market)],
        "decks": {deck: cards.split() for deck, cards in (DECKS | (decks or {})).items()},
        "goals": goals.split(),
        **rest,
    }
    return nohara.new_game("meadow", seed=seed, pack=pack(more_cards), position=snapshot)


def to_play(meadow, hand, **details):
    """Seat 0 of two may play one card."""
    return table(player(meadow, hand, **details), player(), decision="play")


def seat(game, number=0):
    return game.view(number)["players"][number]


def hand(game, number=0):
    return {card["card"] for card in seat(game, number)["hand"]}


def deck(game, letter):
    return " ".join(game.state.snapshot()["decks"][letter])


def market(game):
    return [[card or "." for card in row] for row in game.view(None)["market"]]


def columns(game, number=0):
    return seat(game, number)["columns"]


def places(game, card):
    """The columns on which a card of seat 0 may go, in the engine's three accounts of it."""
    foreseen = game.preview(f"play {card}")["places"]
    assert game.view(0)["prospects"][card]["places"] == foreseen
    game.play(f"play {card}")
    assert game.legal_moves() == foreseen
    game.undo()
    return [int(move.removeprefix("column ")) for move in foreseen]


def price(game, card):
    return game.preview(f"play {card}")["cost"]["discards"]


def idle(game):
    """Make the first move on offer, which takes a market card or passes."""
    game.play(game.legal_moves()[0])
