"""A player's library inside a backup. Bringing it back replaces nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from nohara.live.errors import Refused, Unavailable
from nohara.sheets.grids import MOST_ROWS
from nohara.workshop.edits import Cells
from nohara.workshop.library import Library, editable_games
from nohara.workshop.rows import sheets_of


class SavedItem(BaseModel):
    id: str
    game: str
    name: str
    is_addon: bool
    base: str
    rows: dict[str, dict[str, Cells]]

    def is_sound(self) -> bool:
        sheets = sheets_of(self.game) if self.game in editable_games() else None
        return sheets is not None and all(
            name in sheets
            and len(rows) <= MOST_ROWS
            and all(cells.keys() <= sheets[name].columns.keys() for cells in rows.values())
            for name, rows in self.rows.items()
        )

    def is_like(self, other: "SavedItem") -> bool:
        """One that was brought in beside another of its name has a number after that."""
        same = (self.game, self.is_addon, self.rows) == (other.game, other.is_addon, other.rows)
        return same and other.name in (self.name, self.name.rpartition(" ")[0])


@dataclass
class Restored:
    added: int = 0
    left_out: list[tuple[str, Refused]] = field(default_factory=list)
    """Each one's name, and why."""


async def saved(library: Library, player: str) -> list[SavedItem]:
    opened = [await library.open(player, item.id) for item in await library.items(player)]
    return [SavedItem.model_validate(vars(each.item) | {"rows": each.rows}) for each in opened]


async def restore(library: Library, player: str, items: Sequence[SavedItem]) -> Restored:
    """One that differs from what is here is added beside it."""
    here, restored = await saved(library, player), Restored()
    ids: dict[str, str] = {}
    for item in sorted(items, key=lambda each: each.is_addon):
        if same := next((each for each in here if each.is_like(item)), None):
            ids[item.id] = same.id
            continue
        try:
            if not item.is_sound():
                raise Refused("item-damaged")
            rows = {name: item.rows.get(name, {}) for name in sheets_of(item.game)}
            base = ids.get(item.base, "") if item.is_addon else ""
            made = await library.create(player, item.game, item.name, rows, item.is_addon, base)
        except Unavailable:
            raise
        except Refused as error:
            restored.left_out.append((item.name, error))
        else:
            ids[item.id] = made.id
            restored.added += 1
    return restored
