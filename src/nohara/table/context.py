"""`RenderContext`: a scene, with helpers for the templates that draw it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, cast

from markupsafe import Markup, escape

from nohara.core.errors import Refusal
from nohara.core.messages import Json
from nohara.generics import P, V
from nohara.table.cache import Fragments, LastDrawn, Text, fingerprint
from nohara.table.markup import icon, mark
from nohara.table.scene import Player, Scene
from nohara.text import Narrator, Words, capitalised, narrator

_SOMEBODY = "\ufdd0"
"""A noncharacter, which stands in for every name to show whether a text mentions one."""
_BADGE = Markup('<span class="who">{}<bdi>{}</bdi>{}</span>')
_SIGN = Markup('<span class="sign {0}" role="img" aria-label="{1}" title="{1}">{2}</span>')


@dataclass(frozen=True)
class Offer:
    """A legal move, as the page's script gets it."""

    move: str
    label: str
    picks: tuple[str, ...] = ()
    """The `data-pick` tokens that lead to the move, in any order."""
    marks: tuple[str, ...] = ()
    """More tokens to light while the move is in view."""
    cost: str = ""
    warnings: tuple[str, ...] = ()
    confirm: bool = False
    verb: str = ""
    """The text of the confirming button."""
    preferred: bool = False
    """Staged first, where the picks leave several moves."""


class RenderContext(Generic[V, P]):
    """Made for each render. A scene holds any game's view; here it gets its own game's type."""

    def __init__(
        self, scene: Scene, words: Words, fragments: Fragments, last: LastDrawn | None = None
    ) -> None:
        self.scene = scene
        self.words = words
        self._cached = fragments.recall
        self.view = cast(V, scene.view)
        self.seat = scene.seat
        self.names = [player.name for player in scene.players]
        self.names_key = fingerprint(self.names)
        """The names, for the key of a fragment that may mention one."""
        last = last or LastDrawn()
        last.begin((words, self.names_key, self.seat))
        self.again = last.again
        self.narrator: Narrator[V] = narrator(scene.pack, scene.language, self.names)
        self.deciding = scene.prompt is not None
        self.shares_screen = sum(each.mine and not each.bot for each in scene.players) > 1
        self.options = cast(list[P], scene.prompt["options"] if scene.prompt else [])
        self.legal = {option["move"]: option for option in self.options}
        self._refusals: dict[str, Refusal | None] = {}

    def why(self, move: str) -> str:
        """Why the viewer cannot make a move; empty if they can."""
        if move in self.legal:
            return ""
        refusal = self.refusal(move)
        if refusal is None:
            return self._idle
        key = ("why", refusal.rule, refusal.code, fingerprint(refusal.values))
        return self.worded(key, lambda told: capitalised(told.refusal(refusal)))

    def worded(self, key: Hashable, draw: Callable[..., Text], *arguments: object) -> Text:
        """`draw(narrator, *arguments)`, shared with other tables unless it names a player."""
        text: Text = self._cached(key, self._anonymously, draw, arguments)
        if _SOMEBODY in text:
            return self._cached((key, self.names_key), draw, self.narrator, *arguments)
        return text

    def _anonymously(self, draw: Callable[..., Text], arguments: tuple[object, ...]) -> Text:
        return draw(self._anonymous, *arguments)

    def refusal(self, move: str) -> Refusal | None:
        """The rules' objection to a move, while the viewer is deciding."""
        if self.deciding and move not in self.legal and move not in self._refusals:
            self._refusals[move] = self.scene.why_not(move)
        return self._refusals.get(move)

    def control(self, move: str) -> Markup:
        """The attributes of a button that makes the move, or says why it cannot."""
        if move in self.legal:
            return Markup(f' data-move="{escape(move)}"')
        why = escape(self.why(move))
        return Markup(f' data-move="{escape(move)}" aria-disabled="true" data-why="{why}"')

    def badge(self, seat: int) -> Markup:
        """A seat's mark and name, and whether a bot plays it or its player is away."""
        return _badge(seat, self.scene.players[seat], self.scene.language)

    @cached_property
    def log(self) -> Sequence[Json]:
        """The scene's log, with an entry for each sentence."""
        return self.narrator.condensed(self.scene.log)

    @cached_property
    def fresh(self) -> list[Json]:
        """The events since this seat's last move."""
        return [event for event in self._events if event["move"] > self.scene.last_own_move]

    @cached_property
    def latest(self) -> list[Json]:
        """The events of the last move."""
        return [event for event in self._events if event["move"] == self.scene.moves_played]

    @cached_property
    def _anonymous(self) -> Narrator:
        return narrator(self.scene.pack, self.scene.language, [_SOMEBODY] * len(self.names))

    @cached_property
    def _events(self) -> list[Json]:
        return [entry for entry in self.scene.log if "code" in entry]

    @cached_property
    def _idle(self) -> str:
        if self.scene.result is not None:
            return self.words("table.why.over")
        return self.words("table.why.watching" if self.seat is None else "table.why.not-your-turn")


@lru_cache(maxsize=4096)
def _badge(seat: int, player: Player, language: str) -> Markup:
    sign = Markup()
    if player.bot or player.online is not None:
        kind = "bot" if player.bot else "online" if player.online else "offline"
        meaning = Words(language)(f"table.people.{kind}")
        content = {"bot": icon("bot"), "online": icon("person")}.get(kind, meaning)
        sign = _SIGN.format(kind, meaning, content)
    return _BADGE.format(mark(seat), player.name, sign)
