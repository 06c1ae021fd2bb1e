"""The game's six categories."""

from enum import StrEnum


class Category(StrEnum):
    INDIVIDUAL = "individuo"
    ANIMAL = "animal"
    PROFESSION = "profissao"
    PLACE = "lugar"
    FOOD = "gastronomia"
    OBJECT = "objeto"


GENERAL = "geral"
"""Where the lexicon keeps concepts that belong on no card: verbs, colours, plants."""
