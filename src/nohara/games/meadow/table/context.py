"""The table's shared classes, with Meadow's own types."""

from nohara.games.meadow.engine.view_types import MeadowPreview, MeadowView
from nohara.table.context import RenderContext
from nohara.table.presenter import Presenter

Context = RenderContext[MeadowView, MeadowPreview]
BasePresenter = Presenter[MeadowView, MeadowPreview]
