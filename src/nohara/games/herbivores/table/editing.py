"""Herbivores in the editor: each kind of component, drawn from its row alone."""

from collections.abc import Mapping
from typing import Any, ClassVar

from markupsafe import Markup

from nohara.art.sprites import Picture
from nohara.games.herbivores.art import pictures
from nohara.games.herbivores.engine.components import GAME, TRAITS, Journey
from nohara.games.herbivores.pack.schema import SCHEMA, tile_of
from nohara.sheets.made_ids import stand_in_name
from nohara.table.editing import Editing, Sketch, inline
from nohara.table.markup import tinted
from nohara.table.presenters import presenter


class HerbivoresEditing(Editing):
    stylesheets = ("faces.css", "editing.css")
    drawn = ("species", "generations", "carnivores", "tiles", "migration", "seasons")
    refers: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "generations": {"species": "species"},
        "tiles": {"biotope": "biotopes"},
        "migration": {"id": "carnivores"},
    }
    emptied = ("species", "generations")

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._table = presenter(SCHEMA.default(), language, "")
        self._faces = self._table.macros(f"{GAME}/editing.html")

    def draw(self, sketch: Sketch) -> Markup:
        row, faces = sketch.row, self._faces
        related = {each.id: each for rows in sketch.related.values() for each in rows}
        match sketch.sheet:
            case "species":
                drawn = faces.species(row, self._name(row), _dinosaur(sketch, row, False))
            case "generations":
                owner = related.get(row.species)
                young = _dinosaur(sketch, owner, False, "young") if owner else Markup("<i></i>")
                drawn = faces.generation(row, self._name(owner) if owner else row.species, young)
            case "tiles":
                tile = tile_of(row, {row.biotope: 0} | {id: it.food for id, it in related.items()})
                ground = pictures.tile_picture(row.biotope or None, row.water, row.shelter, 0)
                ridge = pictures.ridge_picture() if row.mountain else ""
                drawn = faces.tile(tile, _inline(pictures.TILE_VIEW_BOX, ground + ridge))
            case "seasons":
                scene = _inline(pictures.SEASON_VIEW_BOX, pictures.season_picture(row.id))
                drawn = faces.event("season", row.id, scene)
            case "migration" if row.id not in related:
                scene = _inline(pictures.MIGRATION_VIEW_BOX, pictures.migration_picture(row.id))
                is_known = row.id in (Journey.SAFE.value, Journey.DANGEROUS.value)
                drawn = faces.event("migration", row.id if is_known else "", scene)
            case _:
                foe = related.get(row.id, row)
                scene, whole = _dinosaur(sketch, foe, True, "scene"), sketch.whole_face(foe.face)
                drawn = faces.carnivore(foe, self._name(foe), scene, whole)
        return Markup(drawn)

    def glyph(self, column: str, word: str) -> Markup:
        is_trait = word in TRAITS and column != "ability"
        return tinted(self._table.icons, f"trait-{word}") if is_trait else Markup()

    def _name(self, row: Any) -> str:
        name: str = getattr(row, f"name_{self.language}") or row.name_en or row.name_ja
        return name or stand_in_name(row.id)


def _dinosaur(sketch: Sketch, row: Any, is_carnivore: bool, css_class: str = "") -> Markup:
    if own := sketch.photo(row.photo or row.face, css_class):
        return own
    drawing = pictures.dinosaur_picture(row.picture, is_carnivore)
    return inline(Picture("", pictures.DINOSAUR_VIEW_BOX, drawing), css_class)


def _inline(view_box: str, drawing: str) -> Markup:
    return inline(Picture("", view_box, drawing, slice=True), "scene")
