"""Who sits where: people and bots."""

from nohara.bots import Bot, bot, is_built_in
from nohara.core.errors import SetupError
from nohara.core.rng import Rng
from nohara.play.game import Game
from nohara.play.records import Seat
from nohara.terminal.plain import plain, tidy
from nohara.text import Words

_PERSON = ("you", "human", "あなた")
_LONGEST_NAME = 24
_LONGEST_BOT = 200


def seat_from(text: str) -> Seat:
    """`you`, `you:NAME`, or the name of a bot."""
    kind, _, name = text.replace("：", ":").partition(":")
    is_person = tidy(kind) in _PERSON
    name = plain(name).strip() if is_person else text
    longest = _LONGEST_NAME if is_person else _LONGEST_BOT
    if len(name) > longest:
        message = f"a name in --seats has at most {longest} characters"
        raise SetupError(message, "terminal-long-name", {"longest": longest})
    if is_person:
        return Seat(name)
    return Seat(bot=tidy(name) if is_built_in(tidy(name)) else name)


def seat_names(seats: list[Seat], words: Words) -> list[str]:
    """Empty where the narrator's "Player 2" will do."""
    alone = sum(seat.bot is None for seat in seats) == 1
    names = [plain(seat.name)[:_LONGEST_NAME] or _unnamed(seat, alone, words) for seat in seats]
    return [
        words("player.namesake", name=name, number=number)
        if name and names.count(name) > 1
        else name
        for number, name in enumerate(names, 1)
    ]


def _unnamed(seat: Seat, alone: bool, words: Words) -> str:
    if seat.bot is None:
        return words("terminal.you") if alone else ""
    if is_built_in(seat.bot):
        return words("player.bot", level=words(f"bot.{tidy(seat.bot.partition(':')[0])}"))
    module_and_class = seat.bot.split(":")[:2]
    return plain(module_and_class[-1])[:_LONGEST_NAME]


def with_stand_ins(game: Game) -> list[Seat]:
    """A bot finishes the seat of somebody who resigned."""
    return [
        Seat(seat.name, seat.bot or "normal") if number in game.resignations else seat
        for number, seat in enumerate(game.seats)
    ]


def seat_bots(seats: list[Seat], seeds: Rng, trusted: bool) -> dict[int, Bot]:
    """A name that comes from a file is not `trusted`: `module:Class` would run its code."""
    bots = {}
    for number, seat in enumerate(seats):
        if seat.bot is None:
            continue
        if not (trusted or is_built_in(seat.bot)):
            message = f"the record names the bot {seat.bot!r}; give --seats to say who plays"
            raise SetupError(message, "terminal-foreign-bot", {"bot": seat.bot})
        bots[number] = bot(seat.bot, seeds.seed())
    return bots
