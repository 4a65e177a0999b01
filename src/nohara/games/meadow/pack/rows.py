"""The sheets of a Meadow pack, and their columns."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Annotated

from nohara.games.meadow.engine.components import (
    ACTION_TILES,
    CARD_SYMBOLS,
    DECKS,
    MAX_NEEDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    MOST_CARDS,
    SYMBOLS,
    TERRAINS,
    Kind,
)
from nohara.sheets.cells import (
    Cell,
    CellError,
    Id,
    Photo,
    Several,
    Text,
    Whole,
    Word,
    read_each,
    tidy,
)
from nohara.sheets.glossary import Glossary, Label
from nohara.sheets.rows import Row, Sheet

MARKET_SIDE = 4

_SYMBOL_NAMES = "meadow.symbol"
_SYMBOL = Word(SYMBOLS, _SYMBOL_NAMES)
_ANGLES = str.maketrans("〈〉《》‹›←→", "<><><><>")
_IMPLIED = ("road", "landscape")
"""Printed among a card's requirements, but they follow from its kind."""
_WORD = re.compile(r"[^\s0-9×]+")
_OR = re.compile(r"/|\sor\s|または", re.IGNORECASE)


def split_need(need: str) -> tuple[list[str], bool]:
    """The symbols of a requirement as a sheet keeps it, and whether it has arrows."""
    return need.strip("<>").split("/"), need.startswith("<")


def _join_need(symbols: Sequence[str], arrows: bool) -> str:
    return f"<{'/'.join(symbols)}>" if arrows else "/".join(symbols)


class Requirement(Cell):
    """`grub`, a choice `grub/beetle`, or either of those between arrows: `<house/fence>`."""

    def read(self, text: str, glossary: Glossary) -> str:
        match = re.fullmatch(r"<([^<>]+)>|([^<>]+)", tidy(text).translate(_ANGLES))
        parts = [part.strip() for part in _OR.split(match[1] or match[2])] if match else []
        if not match or len(parts) > 2 or not all(parts):
            raise CellError("bad-requirement", text)
        implied = glossary.lexicon("pack.meadow.implied", _IMPLIED)
        if any(implied.find(word) for part in parts for word in _WORD.findall(part)):
            raise CellError("implied-need", text)
        symbols = read_each(_SYMBOL, parts, glossary)
        if len(set(symbols)) < len(symbols):
            raise CellError("repeated-item", text)
        return _join_need(symbols, arrows=bool(match[1]))

    def write(self, value: str, label: Label | None) -> str:
        symbols, arrows = split_need(value)
        return _join_need([_SYMBOL.write(symbol, label) for symbol in symbols], arrows)

    def words(self, label: Label | None) -> list[str]:
        return _SYMBOL.words(label)


Envelope = Annotated[str, Word(ascii_uppercase)]
Notches = Annotated[
    Sequence[int],
    Several(Whole(1, MARKET_SIDE), MARKET_SIDE, least=MARKET_SIDE, distinct=True, spaced=True),
]


class CardRow(Row):
    id: Annotated[str, Id()]
    deck: Annotated[str, Word(DECKS, "pack.meadow.deck")]
    envelope: Envelope = ""
    kind: Annotated[str, Word(Kind, "meadow.kind")]
    name_en: Annotated[str, Text(60)] = ""
    name_ja: Annotated[str, Text(60, japanese=True)] = ""
    scientific: Annotated[str, Text(80)] = ""
    points: Annotated[int, Whole(0, 99)] = 0
    terrains: Annotated[
        Sequence[str], Several(Word(TERRAINS, _SYMBOL_NAMES), 2, distinct=True)
    ] = ()
    symbols: Annotated[Sequence[str], Several(Word(CARD_SYMBOLS, _SYMBOL_NAMES), 2)] = ()
    needs: Annotated[Sequence[str], Several(Requirement(), MAX_NEEDS)] = ()
    picture: Annotated[str, Text(1000)] = ""
    copies: Annotated[int, Whole(0, 99)] = 1
    photo: Annotated[str, Photo()] = ""
    face: Annotated[str, Photo()] = ""


class GoalRow(Row):
    id: Annotated[str, Id()]
    symbol: Annotated[str, _SYMBOL]
    envelope: Envelope = ""


class SetupRow(Row):
    players: Annotated[int, Whole(MIN_PLAYERS, MAX_PLAYERS)]
    tiles: Annotated[
        Sequence[str],
        Several(Word(ACTION_TILES), len(ACTION_TILES), least=1, distinct=True, spaced=True),
    ]
    goals: Annotated[int, Whole(3, 20)]
    blocked_notches: Annotated[int, Whole(0, 12)]
    rounds: Annotated[int, Whole(1, 20)]
    half_time: Annotated[int, Whole(1, 20)]


class BoardRow(Row):
    campfire_notches: Annotated[int, Whole(0, 12)]
    benches: Annotated[int, Whole(0, 12)]
    roads: Annotated[int, Whole(MAX_PLAYERS, 99)]
    bonus_tokens: Annotated[Sequence[int], Several(Whole(0, 99), 6, least=1, spaced=True)]
    left_notches: Notches
    bottom_notches: Notches
    right_notches: Notches
    solo_ranks: Annotated[
        Sequence[int], Several(Whole(1, 999), 3, least=3, distinct=True, spaced=True)
    ]


_PLAYER_COUNTS = MAX_PLAYERS - MIN_PLAYERS + 1

CARDS = Sheet("cards", CardRow, 2, MOST_CARDS, later=("copies", "photo", "face"))
GOALS = Sheet("goals", GoalRow, 3, 40)
SETUP = Sheet("setup", SetupRow, _PLAYER_COUNTS, _PLAYER_COUNTS, key="players")
BOARD = Sheet("board", BoardRow, 1, 1, key="")
