"""What would break a game of Meadow, and what would spoil one."""

from collections import Counter

from nohara.games.meadow.engine.components import (
    DECKS,
    DEER,
    MAX_PLAYERS,
    MOST_CARDS,
    START,
    SYMBOLS,
    Kind,
)
from nohara.games.meadow.pack.rows import (
    BOARD,
    CARDS,
    GOALS,
    MARKET_SIDE,
    SETUP,
    CardRow,
    split_need,
)
from nohara.sheets.draft import Draft

_STARTING_SIDES = 2
_MARKET_NOTCHES = 3 * MARKET_SIDE
_LEAST_DECKS = {
    "W": MARKET_SIDE + MAX_PLAYERS,
    "S": 2 * (MARKET_SIDE + MAX_PLAYERS),
    "E": MARKET_SIDE + MAX_PLAYERS,
    "N": 2 * MARKET_SIDE + MAX_PLAYERS,
}
"""Enough to fill the market, and for the draft at a full table."""
_COLUMNS_OF_KIND = {
    Kind.GROUND: ("terrains", "symbols"),
    Kind.OBSERVATION: ("needs", "symbols"),
    Kind.LANDSCAPE: ("needs",),
    Kind.DISCOVERY: ("needs",),
}


def check(draft: Draft) -> None:
    for number, card in draft.numbered(CARDS):
        _check_card(draft, number, card)
    sides = sum(card.deck == DECKS[START] and card.copies > 0 for card in draft.rows(CARDS))
    if sides > _STARTING_SIDES or (sides < _STARTING_SIDES and draft.is_whole(CARDS)):
        draft.error(CARDS, "starting-sides", column="deck", count=sides)
    if (count := sum(card.copies for card in draft.rows(CARDS))) > MOST_CARDS:
        draft.error(CARDS, "too-many-cards", column="copies", count=count, most=MOST_CARDS)
    _check_setups(draft)


def review(draft: Draft) -> None:
    if not draft.is_whole(CARDS):
        return
    _review_decks(draft)
    # A card or goal may count on the base cards and on its own envelope, but on no other.
    envelopes = {card.envelope for card in draft.rows(CARDS)}
    for envelope in sorted(envelopes | {goal.envelope for goal in draft.rows(GOALS)}):
        cards = [
            card for card in draft.rows(CARDS) if card.copies and card.envelope in ("", envelope)
        ]
        _review_reach(draft, cards, envelope)


def _check_card(draft: Draft, number: int, card: CardRow) -> None:
    kind = Kind(card.kind)
    for column in ("terrains", "symbols", "needs"):
        found = " + ".join(getattr(card, column))
        if found and column not in _COLUMNS_OF_KIND[kind]:
            draft.error(CARDS, f"no-{column}-here", number, column, found=found)
    if kind is Kind.GROUND and not card.terrains:
        draft.error(CARDS, "ground-without-terrain", number, "terrains")
    if kind is Kind.OBSERVATION and not card.needs:
        draft.error(CARDS, "observation-without-needs", number, "needs")
    if kind in (Kind.LANDSCAPE, Kind.DISCOVERY):
        for need in card.needs:
            if split_need(need)[1]:
                draft.error(
                    CARDS, "no-arrows-here", number, "needs", found=need, nearest=need[1:-1]
                )
    if card.deck == DECKS[START]:
        if kind is not Kind.GROUND:
            draft.error(CARDS, "start-not-ground", number, "kind", found=card.kind)
        if card.envelope:
            draft.error(CARDS, "start-in-envelope", number, "envelope", found=card.envelope)
        if card.copies > 1:
            draft.error(CARDS, "start-copied", number, "copies", found=card.copies)


def _check_setups(draft: Draft) -> None:
    goals = sum(not goal.envelope for goal in draft.rows(GOALS))
    for number, setup in draft.numbered(SETUP):
        if setup.half_time > setup.rounds:
            found, most = setup.half_time, setup.rounds
            draft.error(SETUP, "late-half-time", number, "half_time", found=found, most=most)
        if setup.goals > goals and draft.is_whole(GOALS):
            draft.error(SETUP, "too-few-goals", number, "goals", found=setup.goals, count=goals)
        for board in draft.rows(BOARD):
            found, most = setup.blocked_notches, board.campfire_notches
            if found > most:
                draft.error(
                    SETUP, "too-many-blocked", number, "blocked_notches", found=found, most=most
                )
                continue
            places = _MARKET_NOTCHES + most - found + board.benches
            # Alone, the player takes turns with Rover.
            tiles = len(setup.tiles) * max(setup.players, 2)
            if tiles > places:
                draft.error(SETUP, "too-few-places", number, "tiles", tiles=tiles, places=places)


def _review_decks(draft: Draft) -> None:
    for deck, least in _LEAST_DECKS.items():
        count = sum(it.copies for it in draft.rows(CARDS) if it.deck == deck and not it.envelope)
        if count < least:
            draft.warn(CARDS, "thin-deck", column="deck", deck=deck, count=count, least=least)


def _review_reach(draft: Draft, cards: list[CardRow], envelope: str) -> None:
    playable = _playable(cards)
    shown = Counter(symbol for card in playable.values() for symbol in _shows(card) * card.copies)
    for number, card in draft.numbered(CARDS):
        is_faulty = card.kind == Kind.OBSERVATION.value and not card.needs
        if card.envelope != envelope or not card.copies or is_faulty:
            continue
        if card.id in playable:
            for need in card.needs:
                if not any(shown[each] > _shows(card).count(each) for each in split_need(need)[0]):
                    draft.warn(CARDS, "need-never-met", number, "needs", found=need)
        elif card.kind == Kind.DISCOVERY.value:
            draft.warn(CARDS, "no-landscape", number, "kind", id=card.id)
        else:
            found = " + ".join(card.needs)
            draft.warn(CARDS, "never-playable", number, "needs", id=card.id, found=found)
    for number, goal in draft.numbered(GOALS):
        if goal.envelope == envelope and not shown[goal.symbol]:
            draft.warn(GOALS, "goal-never-met", number, "symbol", found=goal.symbol)


def _shows(card: CardRow) -> list[str]:
    return [*card.terrains, *card.symbols]


def _playable(cards: list[CardRow]) -> dict[str, CardRow]:
    """The cards that some chain of plays can reach, by id."""
    has_landscape = any(card.kind == Kind.LANDSCAPE.value for card in cards)
    playable: dict[str, CardRow] = {}
    shown: set[str] = set()
    coverable: set[str] = set()

    def has_a_place(card: CardRow) -> bool:
        if card.kind != Kind.OBSERVATION.value:
            return has_landscape or card.kind != Kind.DISCOVERY.value
        needs = map(split_need, card.needs)
        return any((shown if arrows else coverable) & set(symbols) for symbols, arrows in needs)

    while reached := [card for card in cards if card.id not in playable and has_a_place(card)]:
        for card in reached:
            playable[card.id] = card
            shown.update(_shows(card))
            if SYMBOLS[DEER] not in card.symbols:
                coverable.update(_shows(card))
    return playable
