"""Tables in play: seats, undo, rewinds, clocks, bots' turns, hints, replays and lessons.

Storage, time and workers are handed in (see `resources`), so nothing here knows HTTP, SQL, a
thread or a process.
"""
