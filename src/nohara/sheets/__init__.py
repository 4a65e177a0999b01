"""Packs as tables: reading, checking and writing CSV and xlsx. It knows no particular game."""

from nohara.sheets.problems import PackError, Problem
from nohara.sheets.schema import PackSchema, no_components

__all__ = ["PackError", "PackSchema", "Problem", "no_components"]
