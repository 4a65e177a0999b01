"""The start and the end of a turn (H5–H7), and the end of the game (H33, H34)."""

from typing import Final

from nohara.core.state import AT_ROUND_LIMIT, NOBODY, Result
from nohara.games.herbivores.engine import attacks, events, intimidating, paying, seasons
from nohara.games.herbivores.engine.components import HEALING, INCOME, TOKENS, UPKEEP, Season
from nohara.games.herbivores.engine.herd import NO_ICONS, Herd
from nohara.games.herbivores.engine.position import Decision, Position

MOVES_PER_TURN: Final = 2
SHELTER_HEALING: Final = 2
DRINK_UPKEEP: Final = 1


def healing(p: Position, herd: Herd) -> int:
    return shelter_healing(p, herd) if p.tile(herd.place).shelter else 0


def shelter_healing(p: Position, herd: Herd) -> int:
    if p.season is Season.ROCKSLIDE:
        return 0
    return min(SHELTER_HEALING + herd.icons(HEALING), herd.species.vitality - herd.vitality)


def income(herd: Herd) -> int:
    return min(herd.icons(INCOME), herd.species.food - herd.food)


def food_upkeep(p: Position, herd: Herd) -> int:
    return 1 + herd.icons(UPKEEP) + int(p.season is Season.COLD_NIGHTS)


def upkeep_shortfall(p: Position, herd: Herd) -> int:
    """The vitality that the herd's next upkeep takes, if nothing changes before it."""
    return paying.shortfall(herd, food_upkeep(p, herd) - income(herd), DRINK_UPKEEP)


def begin(p: Position, seat: int) -> None:
    p.give_turn(seat)
    p.turns += 1
    if seat == p.first:
        p.round += 1
        events.round_began(p)
    p.moves_left = MOVES_PER_TURN
    p.used = NO_ICONS
    p.bonus_eaten = False
    p.turn_ending = False
    p.between_turns = False
    events.turn_began(p)

    herd = p.herd()
    healed = healing(p, herd)
    herd.vitality += healed
    events.healed(p, healed)
    gained = income(herd)
    herd.food += gained
    events.gained_income(p, gained)
    paying.lose(p, food_upkeep(p, herd), DRINK_UPKEEP, "upkeep")


def proceed(p: Position) -> None:
    """Do what is compulsory, up to the next decision."""
    if p.drawn or intimidating.is_pushing(p):
        return
    while attacks.settle(p):
        if p.between_turns:
            begin(p, (p.turn + 1) % p.players)
            if p.herd().nest:
                p.ask(p.turn, Decision.HATCH)
                return
        elif not p.turn_ending:
            p.ask(p.turn, Decision.ACT)
            return
        elif is_last_turn(p):
            p.ask(NOBODY, Decision.OVER)
            p.revealed = True
            events.game_ended(p)
            return
        else:
            events.turn_ended(p)
            p.between_turns = True
            seasons.advance(p)


def is_last_round(p: Position) -> bool:
    for herd in p.herds:
        if herd.tokens() == TOKENS:
            return True
    return p.round >= p.options.round_limit


def is_last_turn(p: Position) -> bool:
    return (p.turn + 1) % p.players == p.first and is_last_round(p)


def result(p: Position) -> Result:
    standings = [(herd.tokens(), herd.vitality) for herd in p.herds]
    best = max(standings)
    return Result(
        winners=tuple(seat for seat, standing in enumerate(standings) if standing == best),
        scores=tuple(herd.tokens() for herd in p.herds),
        reason="four-tokens" if best[0] == TOKENS else AT_ROUND_LIMIT,
    )
