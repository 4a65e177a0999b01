"""Playing a card: its place, and its price in discards (M12–M17, M20)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.meadow.engine import events
from nohara.games.meadow.engine.components import Card, Kind
from nohara.games.meadow.engine.moves import COLUMN, LEFT, RIGHT
from nohara.games.meadow.engine.position import EVERYONE, NONE, Player, Position
from nohara.games.meadow.engine.tableau import MAX_COLUMNS, Tableau

DISCARDS_PER_WAIVER: Final = 2

NOT_IN_HAND: Final = Objection("M12", "not-in-hand")
MEADOW_FULL: Final = Objection("M12", "meadow-full")
NOTHING_MET: Final = Objection("M15", "nothing-met")
TOO_FEW_DISCARDS: Final = Objection("M15", "too-few-discards")
NO_COLUMN: Final = Objection("M16", "no-column")
NO_ROAD: Final = Objection("M17", "no-road")
NO_FREE_LANDSCAPE: Final = Objection("M17", "no-free-landscape")
WRONG_KIND_OF_PLACE: Final = Objection("M12", "wrong-kind-of-place")
NO_SUCH_PLACE: Final = Objection("M16", "no-such-place")
COLUMN_DOES_NOT_ANSWER: Final = Objection("M16", "column-does-not-answer")
DEER_IN_THE_WAY: Final = Objection("M20", "deer-in-the-way")
LANDSCAPE_TAKEN: Final = Objection("M17", "landscape-taken")


def check_in_hand(p: Position, card: int) -> Objection | None:
    return None if card in p.player().hand else NOT_IN_HAND


def price(tableau: Tableau, card: Card) -> int:
    return DISCARDS_PER_WAIVER * tableau.unmet(card)


def check_card(player: Player, card: Card, other_cards: int) -> Objection | None:
    """Whether the player could play the card while holding so many others."""
    tableau = player.tableau
    kind = card.kind
    if kind is Kind.OBSERVATION:
        if not tableau.has_column_for(card):
            return NO_COLUMN if tableau.visible & (card.goes_on | card.goes_beside) else NOTHING_MET
    elif kind is Kind.GROUND:
        return MEADOW_FULL if len(tableau.columns) == MAX_COLUMNS else None
    elif kind is Kind.LANDSCAPE:
        if not player.roads:
            return NO_ROAD
    elif not tableau.has_free_landscape():
        return NO_FREE_LANDSCAPE
    return TOO_FEW_DISCARDS if price(tableau, card) > other_cards else None


def check_ground(card: Card) -> Objection | None:
    return None if card.kind is Kind.GROUND else WRONG_KIND_OF_PLACE


def check_column(tableau: Tableau, card: Card, index: int) -> Objection | None:
    if card.kind is not Kind.OBSERVATION:
        return WRONG_KIND_OF_PLACE
    if index >= len(tableau.columns):
        return NO_SUCH_PLACE
    if tableau.columns[index].closed:
        return DEER_IN_THE_WAY
    return None if tableau.answers(index, card) else COLUMN_DOES_NOT_ANSWER


def check_landscape(tableau: Tableau, card: Card, index: int) -> Objection | None:
    if card.kind is not Kind.DISCOVERY:
        return WRONG_KIND_OF_PLACE
    if index >= len(tableau.scenes):
        return NO_SUCH_PLACE
    return None if tableau.scenes[index].discovery is None else LANDSCAPE_TAKEN


def places(p: Position, tableau: Tableau, card: Card) -> list[int]:
    """The moves that would place the card. A landscape needs none."""
    if card.kind is Kind.GROUND:
        return [LEFT, RIGHT]
    if card.kind is Kind.OBSERVATION:
        columns = len(tableau.columns)
        return [COLUMN + at for at in range(columns) if check_column(tableau, card, at) is None]
    first = p.moves.landscape
    scenes = len(tableau.scenes)
    return [first + at for at in range(scenes) if check_landscape(tableau, card, at) is None]


def play(p: Position, card: Card) -> None:
    player = p.player()
    player.hand.remove(card.index)
    p.known[card.index] = EVERYONE
    p.plays_left -= 1
    p.discards_owed = price(player.tableau, card)
    if card.kind is Kind.LANDSCAPE:
        player.roads -= 1
        player.tableau = player.tableau.with_landscape(card)
        events.played(p, "M17", card, None)
    else:
        p.placing = card.index


def place(p: Position, index: int, at_left: bool) -> None:
    """Put down the card in play: at one end, or on the column or landscape `index`."""
    player = p.player()
    tableau = player.tableau
    card = p.pack.cards[p.placing]
    p.placing = NONE
    if card.kind is Kind.GROUND:
        player.tableau = tableau.with_ground(card, at_left)
        events.played(p, "M12", card, None)
    elif card.kind is Kind.OBSERVATION:
        player.tableau = tableau.with_observation(card, index)
        events.played(p, "M16", card, tableau.columns[index].top)
    else:
        player.tableau = tableau.with_discovery(card, index)
        events.played(p, "M17", card, tableau.scenes[index].landscape)


def discard(p: Position, card: int) -> None:
    p.player().hand.remove(card)
    p.put_under(card, EVERYONE)
    p.discards_owed -= 1
    events.discarded(p, card)
