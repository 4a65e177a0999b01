"""Warnings for misspelt drawings. A pack's own checks know nothing of art."""

from dataclasses import replace

from nohara.core.pack import Pack
from nohara.plugin import spec_of
from nohara.sheets import PackSchema
from nohara.sheets.draft import Draft
from nohara.sheets.glossary import Lexicon
from nohara.sheets.problems import quote

_COLUMN = "picture"


def reviewing_drawings(schema: PackSchema[Pack]) -> PackSchema[Pack]:
    def review(draft: Draft) -> None:
        schema.review(draft)
        if spec_of(schema.game).drawings:
            _review(schema, draft)

    return replace(schema, review=review)


def _review(schema: PackSchema[Pack], draft: Draft) -> None:
    from nohara.art.draw import parse_picture

    drawings = spec_of(schema.game).drawings()
    lexicon = Lexicon(dict.fromkeys(drawings, ()))
    for sheet in schema.sheets:
        for number, row in draft.numbered(sheet):
            name = parse_picture(getattr(row, _COLUMN, "")).plan
            if name and name not in drawings:
                nearest = lexicon.nearest(name)
                hint = {"nearest": nearest} if nearest else {}
                draft.warn(sheet, "unknown-drawing", number, _COLUMN, found=quote(name), **hint)
