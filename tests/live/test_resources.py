"""A live table runs on whatever it is handed: here a dictionary, a clock set by hand, no worker."""

import asyncio

import nohara
from nohara.live import moves, seats, setup, tokens
from nohara.live.limits import Limits
from nohara.live.resources import Resources
from nohara.live.service import LiveService
from nohara.live.table import Caller

COOKIE = tokens.new_token()
HOST = Caller(tokens.hashed(COOKIE))


class Rows(dict):
    async def ping(self): ...

    async def due(self, now, games):
        return []

    async def count(self):
        return len(self)

    async def unfinished(self, browser):
        return []

    async def add(self, row, pack, people):
        self[row.id] = row

    async def replace(self, old, new, people):
        self[old.id] = new
        return True


class HandClock:
    seconds = 0.0

    def now(self):
        return self.seconds

    monotonic = now

    async def sleep(self, seconds):
        await self.wait(asyncio.Event(), seconds)

    async def wait(self, event, seconds):
        until = self.seconds + (float("inf") if seconds is None else seconds)
        while not event.is_set() and self.seconds < until:
            await asyncio.sleep(0)

    async def advance(self, seconds):
        self.seconds += seconds
        for _ in range(200):
            await asyncio.sleep(0)


class Inline:
    async def run(self, job, *arguments):
        await asyncio.sleep(0)
        return job(*arguments)


def at_a_table(kinds, scenario, **settings):
    async def run():
        rows, clock, inline = Rows(), HandClock(), Inline()
        live = LiveService(Resources(rows, clock, inline, inline, inline.run), Limits(), 10**6)
        async with live.running():
            room = setup.room_of(kinds, **settings)
            made = await live.lobby.create(nohara.new_game("meadow", seed=1), room, COOKIE)
            await scenario(await live.tables.get(made.id), made, rows, clock)

    asyncio.run(run())


def test_a_bot_answers_a_move_and_both_are_stored():
    async def scenario(table, made, rows, clock):
        assert table.game.to_move == 1
        async with table.changing():
            moves.play(table, HOST, 0, "row a")
        await clock.advance(0)
        assert (table.game.moves_played > 1, table.game.to_move) == (True, 1)
        assert rows[table.id].progress == table.progress.model_dump_json()

    at_a_table(["greedy", "human"], scenario)


def test_the_turn_clock_runs_on_the_clock_that_it_is_given():
    async def scenario(table, made, rows, clock):
        async with table.changing():
            seats.join(table, "guest", made.invite, "Guest", None)
        await clock.advance(3599)
        assert table.game.moves_played == 0
        await clock.advance(2)
        assert table.game.moves_played > 0
        assert [note.code for note in table.room.notes] == ["timed-out"]

    at_a_table(["human", "open"], scenario, clock=3600)
