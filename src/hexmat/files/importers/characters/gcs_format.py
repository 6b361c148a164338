"""The parts of a GCS file that matter in a fight, in versions 2 to 5. Each `calc` holds what GCS worked out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hexmat.errors import BadInput

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]
ByLoad = Annotated[list[int], Meta(min_length=5, max_length=5)]

_DEEPEST = 64


class Header(Struct):
    version: int | None = None
    type: str = "character"
    attributes: object = None
    calc: object = None


class Worked(Struct):
    value: Number | None = None
    current: Number | None = None
    level: Number = 0
    damage: str | None = None
    parry: str | None = None
    block: str | None = None
    range: str | None = None
    extended_weight: str | Number = 0
    dr: dict[str, int] | int = 0


class Attribute(Struct):
    attr_id: str
    calc: Worked | None = None


class RawDamage(Struct):
    type: str = ""
    st: str = ""
    base: str = ""
    armor_divisor: Number = 1


class Default(Struct):
    name: str = ""


class Attack(Struct):
    id: str = ""
    type: str = ""
    usage: str = ""
    usage_notes: str = ""
    damage: RawDamage | None = None
    reach: str = ""
    parry: str = ""
    accuracy: str = ""
    range: str = ""
    rate_of_fire: str = ""
    shots: str = ""
    bulk: str = ""
    recoil: str = ""
    defaults: list[Default] = []
    calc: Worked | None = None

    @property
    def ranged(self) -> bool:
        return self.type == "ranged_weapon" if self.type else self.id.startswith("W")


class Row(Struct):
    """A trait, a skill, a spell or a piece of equipment, or a container of them."""

    name: str = ""
    description: str = ""
    specialization: str = ""
    disabled: bool = False
    equipped: bool = False
    quantity: Number = 1
    encumbrance_penalty_multiplier: Number = 0
    weapons: list[Attack] = []
    children: list[Row] = []
    calc: Worked | None = None

    @property
    def title(self) -> str:
        name = self.name or self.description
        return f"{name} ({self.specialization})" if self.specialization else name


class Location(Struct):
    id: str = ""
    calc: Worked | None = None


class Body(Struct):
    locations: list[Location] = []


class Settings(Struct):
    body_type: Body | None = None
    hit_locations: Body | None = None


class Profile(Struct):
    name: str = ""
    SM: int = 0


class Totals(Struct):
    basic_lift: str | Number
    move: ByLoad
    dodge: ByLoad
    dodge_bonus: int = 0


class Sheet(Struct):
    calc: Totals
    attributes: list[Attribute]
    profile: Profile | None = None
    settings: Settings | None = None
    traits: list[Row] = []
    advantages: list[Row] = []
    skills: list[Row] = []
    spells: list[Row] = []
    equipment: list[Row] = []
    other_equipment: list[Row] = []


def flattened(rows: Sequence[Row], depth: int = 0) -> Iterator[Row]:
    """The rows and all that they contain, but for those that are switched off."""
    if depth > _DEEPEST:
        raise BadInput(f"containers are nested more than {_DEEPEST} deep; flatten them in GCS")
    for row in rows:
        if not row.disabled:
            yield row
            yield from flattened(row.children, depth + 1)
