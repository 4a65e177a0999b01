"""Pig, the traditional dice game. Each part is imported when it is first used."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from nohara.plugin import GameSpec

if TYPE_CHECKING:
    from nohara.art.icons import IconSet
    from nohara.plugin import Strategies
    from nohara.rules import Rules
    from nohara.table.presenter import Presenter
    from nohara.text import Narrator


def _rules() -> Rules[Any]:
    from nohara_pig.rules import RULES

    return RULES


def _strategy() -> Strategies:
    from nohara_pig.ai import strategy_for

    return strategy_for


def _narrator() -> type[Narrator[Any]]:
    from nohara_pig.text import PigNarrator

    return PigNarrator


def _presenter() -> type[Presenter[Any, Any]]:
    from nohara_pig.table import PigPresenter

    return PigPresenter


def _icons() -> IconSet:
    from nohara_pig.art import ICONS

    return ICONS


def _cover() -> str:
    from nohara_pig.art import cover

    return cover()


SPEC = GameSpec(
    "pig",
    Path(__file__).parent,
    rules=_rules,
    strategy=_strategy,
    narrator=_narrator,
    presenter=_presenter,
    icons=_icons,
    cover=_cover,
)
