"""What speaks for a plan. Each reason is a fact about its outcome, and rests on no secret."""

from collections.abc import Iterator

from nohara.core.messages import Json
from nohara.games.meadow.engine import campfire, playing, scoring
from nohara.games.meadow.engine.components import SYMBOLS, Card, Kind, mask_of
from nohara.games.meadow.engine.explain import symbol_names
from nohara.games.meadow.engine.moves import Action
from nohara.games.meadow.engine.position import Decision, Position
from nohara.games.meadow.engine.tableau import Tableau
from nohara.games.meadow.lab.outcome import Outcome

_POINTS_WORTH_DENYING = 2


def reasons(before: Position, moves: list[int]) -> Iterator[Json]:
    plan = Outcome(before, moves)
    for claim in plan.claims:
        is_race = any(_can_claim(plan, rival, claim.space) for rival in plan.rivals())
        yield {"code": "bonus-race" if is_race else "bonus", "count": claim.points}
    for card in sorted(plan.played, key=lambda card: -card.points):
        yield from _for_playing(plan, card)
    yield from _for_blocking(plan)
    if plan.turns_left(plan.seat):
        yield from _for_holding(plan)
        yield from _for_roads(plan)
        yield from _for_looking(plan)
    yield from _for_paying(plan)
    first = plan.moves[0].action
    if first is Action.BENCH and plan.played:
        yield {"code": "bench"}
    elif first is Action.UNDER:
        yield {"code": "under"}
    elif first is Action.PASS and before.waiting is Decision.PLAY and not _can_play(before):
        yield {"code": "nothing-to-play"}


def _can_play(p: Position) -> bool:
    return any(p.moves.moves[move].action is Action.PLAY for move in p.legal_moves())


def _can_claim(plan: Outcome, seat: int, space: int) -> bool:
    """On a later turn, if the space is free."""
    lacking = campfire.goal_pair(plan.after, space) & ~plan.after.seats[seat].tableau.visible
    return not lacking and plan.may_claim_later(seat)


def _free_spaces(plan: Outcome, seat: int) -> list[int]:
    """The bonus spaces that are left for the seat, with both their goals in its meadow."""
    p = plan.after
    free = (space for space in range(len(p.goals)) if not campfire.is_claimed(p, space))
    return [space for space in free if _can_claim(plan, seat, space)]


def _for_playing(plan: Outcome, card: Card) -> Iterator[Json]:
    facts = {"card": card.id, "count": card.points}
    use = _use_of(plan, card) if plan.turns_left(plan.seat) else None
    if use:
        yield {**facts, **use, "code": f"scores-{use['code']}" if card.points else use["code"]}
    elif card.points:
        yield {"code": "scores", **facts}
    elif card.kind in (Kind.GROUND, Kind.LANDSCAPE) and plan.turns_left(plan.seat):
        yield {"code": "room", **facts}


def _use_of(plan: Outcome, card: Card) -> Json | None:
    """What the card's symbols are good for, as far as the plan leaves them showing."""
    was, now = plan.was.tableau, plan.player.tableau
    is_on_top = any(column.top is card for column in now.columns)
    new = (card.terrain_mask | card.symbol_mask * is_on_top) & now.visible & ~was.visible
    on_offer = plan.market if plan.keeps_market() else []
    for place, wanting in (("hand", plan.hand), ("market", on_offer)):
        helped = [
            other
            for other in wanting
            if new & _lacking(was, other) and now.unmet(other) < was.unmet(other)
        ]
        if helped:
            other = min(helped, key=lambda each: (now.unmet(each), -each.points))
            symbol = symbol_names(new & _lacking(was, other))[0]
            return {"code": f"helps-{place}", "symbol": symbol, "other": other.id}
    for space in _free_spaces(plan, plan.seat):
        if completing := new & campfire.goal_pair(plan.after, space):
            return {"code": "goal", "symbol": symbol_names(completing)[0]}
    return {"code": "new", "symbol": symbol_names(new)[0]} if new else None


def _lacking(tableau: Tableau, card: Card) -> int:
    needs = (card.needs[index] for index in tableau.unmet_needs(card))
    return mask_of(tuple(symbol for need in needs for symbol in need.symbols))


def _for_blocking(plan: Outcome) -> Iterator[Json]:
    """By the rivals' meadows and tiles alone: their hands are secret."""
    before, rivals = plan.before, plan.rivals()
    takes_last_notch = plan.moves[0].action is Action.CAMPFIRE and before.free_campfire_notches == 1
    if takes_last_notch and any(
        before.seats[rival].tiles and _free_spaces(plan, rival) for rival in rivals
    ):
        yield {"code": "block-campfire"}
    denied = [
        card
        for card in plan.taken
        if card.index in before.market
        and card.points >= _POINTS_WORTH_DENYING
        and any(playing.check_card(before.seats[rival], card, 0) is None for rival in rivals)
    ]
    if denied:
        card = max(denied, key=lambda card: card.points)
        yield {"code": "deny", "card": card.id, "count": card.points}


def _for_holding(plan: Outcome) -> Iterator[Json]:
    player, tableau = plan.player, plan.player.tableau
    kept = [card for card in plan.taken if card in plan.hand]
    for card in sorted(kept, key=lambda card: (tableau.unmet(card), -card.points)):
        facts = {"card": card.id, "count": card.points}
        objection = playing.check_card(player, card, 0)
        if card.kind is Kind.GROUND:
            if objection is None:
                yield {"code": "ground", **facts, "symbol": symbol_names(card.terrain_mask)[0]}
        elif objection is None:
            yield {"code": "ready", **facts}
        elif symbol := _only_lack(plan, card):
            yield {"code": "one-short", **facts, "symbol": symbol}
        elif card.points:
            yield {"code": "for-later", **facts}


def _only_lack(plan: Outcome, card: Card) -> str | None:
    """The symbol that alone keeps the card from being played for nothing."""
    tableau = plan.player.tableau
    unmet = [card.needs[index] for index in tableau.unmet_needs(card)]
    if len(unmet) != 1:
        return None
    obstacle = playing.check_card(plan.player, card, playing.DISCARDS_PER_WAIVER)
    gives_a_place = card.kind is Kind.OBSERVATION and not unmet[0].arrows
    return SYMBOLS[unmet[0].symbols[0]] if obstacle is None or gives_a_place else None


def _for_roads(plan: Outcome) -> Iterator[Json]:
    if plan.player.roads <= plan.was.roads:
        return
    landscapes = [card for card in plan.hand if card.kind is Kind.LANDSCAPE]
    if len(landscapes) > plan.was.roads:
        yield {"code": "road-for", "card": max(landscapes, key=lambda card: card.points).id}
    else:
        yield {"code": "roads"}


def _for_looking(plan: Outcome) -> Iterator[Json]:
    p, last = plan.after, plan.moves[-1]
    if last.action is not Action.LOOK:
        return
    seen = min(campfire.CARDS_SEEN, len(p.decks[last.argument]))
    if seen > 1:
        yield {"code": "choice", "count": seen}
    scores = [scoring.score(p, seat) for seat in range(p.players)]
    if p.round == p.setup.rounds and scores[plan.seat] < max(scores):
        yield {"code": "gamble", "count": max(scores) - scores[plan.seat]}


def _for_paying(plan: Outcome) -> Iterator[Json]:
    spent = [card for card in plan.discarded if card in plan.taken]
    if spent and len(plan.played) == 1:
        yield {"code": "pays", "card": spent[0].id, "other": plan.played[0].id}
    if plan.discarded and plan.hand:
        card, tableau = plan.discarded[0], plan.player.tableau
        if all(card.points <= other.points for other in plan.hand):
            yield {"code": "cheapest", "card": card.id}
        elif all(tableau.unmet(card) > tableau.unmet(other) for other in plan.hand):
            yield {"code": "furthest", "card": card.id}
