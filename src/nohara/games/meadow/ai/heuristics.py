"""Ranking Meadow's moves without copying the position: fast enough for rollouts."""

from typing import Final

from nohara.games.meadow.ai.evaluation import Evaluator
from nohara.games.meadow.engine import campfire, market, playing
from nohara.games.meadow.engine.components import WILD, Card, Kind
from nohara.games.meadow.engine.layout import NOTCHES, SIZE, SPACES, space_reached
from nohara.games.meadow.engine.moves import BENCH, CAMPFIRE, MARKET, USES
from nohara.games.meadow.engine.position import NONE, Player, Position
from nohara.games.meadow.engine.tableau import Tableau

WORST: Final = -1e9


class Play:
    """A card played in its best place, or no card, and the player afterwards."""

    def __init__(self, card: int, player: Player, discards: int, value: float) -> None:
        self.card = card
        self.player = player
        self.discards = discards
        self.value = value


def placed(tableau: Tableau, card: Card, index: int) -> Tableau:
    """`index` is an observation's column. For other cards any place will do."""
    if card.kind is Kind.GROUND:
        return tableau.with_ground(card, False)
    if card.kind is Kind.OBSERVATION:
        return tableau.with_observation(card, index)
    if card.kind is Kind.LANDSCAPE:
        return tableau.with_landscape(card)
    free = [at for at, scene in enumerate(tableau.scenes) if scene.discovery is None]
    return tableau.with_discovery(card, free[0])


def play_of(
    evaluator: Evaluator, player: Player, card: Card, rest: list[int], owed: int, claiming: bool
) -> Play:
    """`rest` is the hand without the card, from which `owed` discards are already due."""
    tableau = player.tableau
    discards = owed + playing.price(tableau, card)
    roads = player.roads - int(card.kind is Kind.LANDSCAPE)
    best = tableau
    best_value = WORST
    is_observation = card.kind is Kind.OBSERVATION
    for index in range(len(tableau.columns) if is_observation else 1):
        if is_observation and playing.check_column(tableau, card, index) is not None:
            continue
        after = placed(tableau, card, index)
        value = evaluator.value(after, rest, roads, discards, claiming)
        if value > best_value:
            best = after
            best_value = value
    return Play(card.index, Player(rest, best, 0, roads), discards, best_value)


def plays(evaluator: Evaluator, player: Player, owed: int, claiming: bool) -> list[Play]:
    """Playing nothing, and then each card that can be played."""
    hand = player.hand
    idle = evaluator.value(player.tableau, hand, player.roads, owed, claiming)
    found = [Play(NONE, player, owed, idle)]
    for at, index in enumerate(hand):
        card = evaluator.cards[index]
        if playing.check_card(player, card, len(hand) - 1 - owed) is None:
            rest = hand.copy()
            rest.pop(at)
            found.append(play_of(evaluator, player, card, rest, owed, claiming))
    return found


def best_of(found: list[Play]) -> Play:
    best = found[0]
    for play in found:
        if play.value > best.value:
            best = play
    return best


def _with_card(evaluator: Evaluator, play: Play, card: int, claiming: bool) -> float:
    player = play.player
    hand = player.hand.copy()
    hand.append(card)
    return evaluator.value(player.tableau, hand, player.roads, play.discards, claiming)


def _taking(evaluator: Evaluator, player: Player, from_hand: Play, index: int) -> float:
    """Take the card, and play it or else the best card of the hand."""
    evaluator.taken = index
    card = evaluator.cards[index]
    value = _with_card(evaluator, from_hand, index, False)
    if playing.check_card(player, card, len(player.hand)) is None:
        value = max(value, play_of(evaluator, player, card, player.hand, 0, False).value)
    evaluator.taken = NONE
    return value


def tile_cost(evaluator: Evaluator, player: Player, use: int) -> float:
    tile = min(use, WILD)
    return evaluator.tile_value(tile) if player.tiles != 1 << tile else 0.0


def tile_moves(p: Position, evaluator: Evaluator) -> tuple[list[int], list[float]]:
    """One placement for each use of a tile on each card or special action, with rough values."""
    evaluator.spend_turns(1)
    player = p.player()
    options = plays(evaluator, player, 0, False)
    from_hand = best_of(options)
    moves: list[int] = []
    values: list[float] = []
    by_space = [WORST] * SPACES
    for use in range(USES):
        if not player.tiles >> min(use, WILD) & 1:
            continue
        number = use % SIZE + 1
        cost = tile_cost(evaluator, player, use)
        reached = 0
        for notch in range(NOTCHES):
            space = space_reached(notch, number)
            if market.check_notch(p, notch) is not None or reached >> space & 1:
                continue
            reached |= 1 << space
            if by_space[space] == WORST:
                card = p.market[space]
                taking = (
                    from_hand.value if card == NONE else _taking(evaluator, player, from_hand, card)
                )
                by_space[space] = taking
            moves.append(MARKET + use * NOTCHES + notch)
            values.append(by_space[space] - cost)
        # `?` stands in at the campfire only for a tile that has been placed already.
        is_redundant = use >= WILD and player.tiles >> (number - 1) & 1 == 1
        if campfire.check_notch(p) is None and not is_redundant:
            moves.append(CAMPFIRE + use)
            values.append(_special_action(p, evaluator, options, number) - cost)
        if use <= WILD and campfire.check_bench(p) is None:
            moves.append(BENCH + use)
            values.append(from_hand.value - cost)
    return moves, values


def _special_action(p: Position, evaluator: Evaluator, options: list[Play], number: int) -> float:
    player = p.player()
    if number == campfire.PLAY_TWICE:
        first = best_of(options[1:] or options)
        return best_of(plays(evaluator, first.player, first.discards, True)).value
    roads = min(campfire.ROADS_TAKEN, p.roads) if number == campfire.TAKE_ROADS else 0
    value = evaluator.value(player.tableau, player.hand, player.roads + roads, 0, True)
    return value if number == campfire.TAKE_ROADS else value + evaluator.w.look * evaluator.soon


def promise_of(evaluator: Evaluator, player: Player, card: int) -> float:
    hand = player.hand
    held = evaluator.symbols_in(hand)
    return evaluator.promise(player.tableau, evaluator.cards[card], held, player.roads, len(hand))
