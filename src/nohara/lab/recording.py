"""A run's games as records. They are written where it was started, wherever they are played."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile

from nohara.lab.errors import cannot_write, lab_error
from nohara.lab.games import GameSetup, PlayedGame
from nohara.play import records
from nohara.play.record_limits import LONGEST_NAME


@dataclass(frozen=True)
class Transcript:
    """What a worker sends of one game: its record, less what all the run's records share."""

    deal: int
    turn: int
    bots: list[str]
    moves: list[str]
    digest: str

    @classmethod
    def of(cls, game: PlayedGame) -> "Transcript":
        moves = [game.state.notation(move) for move in game.moves]
        return cls(game.deal, game.turn, game.bots, moves, records.position_digest(game.state))


class Recorder:
    def __init__(self, folder: str | PathLike[str], setup: GameSetup, bots: Sequence[str]) -> None:
        """Whatever would keep a record from being written is refused before any game is played."""
        if any(len(name) > LONGEST_NAME for name in bots):
            raise lab_error("long-bot", longest=LONGEST_NAME)
        self._setup = setup
        try:
            self.folder = Path(folder).resolve()
            self.folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self.folder).close()
        except (OSError, ValueError) as error:
            raise cannot_write(Path(folder), error) from None

    def write(self, run: str, seed: int, game: Transcript) -> None:
        """A game that is played again after a crash replaces its own file, and no other."""
        start = self._setup.start(seed, game.deal)
        seats = [records.Seat(bot=name) for name in game.bots]
        record = records.Record(start, seats, game.moves, {}, 0, game.digest)
        name = f"{self._setup.game}-{run}-{game.deal + 1:06}-{game.turn + 1}.json"
        records.write(record, self.folder / name)
