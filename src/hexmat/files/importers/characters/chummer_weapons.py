"""The weapons on a Chummer sheet. The file has neither their skills nor their ranges, which follow from a category."""

from __future__ import annotations

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from hexmat.files.importers.characters.chummer_format import active, bonus, improvements, number, owns, text
from hexmat.files.importers.characters.results import Draft, Keys
from hexmat.reading import fold
from hexmat.rules.shadowrun.character import DamageValue

# These two tables follow Chummer's own.
_SKILLS = {
    "Pistols": ("Tasers", "Holdouts", "Light Pistols", "Heavy Pistols"),
    "Automatics": ("Machine Pistols", "Submachine Guns", "Assault Rifles", "Battle Rifles"),
    "Longarms": ("Shotguns", "Sports Rifles", "Sniper Rifles"),
    "Heavy Weapons": (
        *("Light Machine Guns", "Medium Machine Guns", "Heavy Machine Guns", "Assault Cannons"),
        *("Grenade Launchers", "Missile Launchers", "Mortar Launchers"),
    ),
    "Archery": ("Bows", "Crossbows"),
    "Throwing Weapons": ("Throwing Weapons",),
    "Blades": ("Blades",),
    "Clubs": ("Clubs",),
    "Unarmed Combat": ("Unarmed", "Cyberware", "Cyberware Clubs"),
    "Exotic Melee Weapon": ("Exotic Melee Weapons",),
    "Exotic Ranged Weapon": ("Exotic Ranged Weapons", "Special Weapons", "Flamethrowers", "Laser Weapons"),
}
_RANGES: dict[str, str | Sequence[int]] = {  # In metres, or as a weapon of the catalogue has them.
    "Tasers": "taser",
    "Holdouts": "hold-out pistol",
    "Hold-Outs": "hold-out pistol",
    "Light Pistols": "light pistol",
    "Heavy Pistols": "heavy pistol",
    "Machine Pistols": "machine pistol",
    "Submachine Guns": "smg",
    "Assault Rifles": "assault rifle",
    "Battle Rifles": "sport rifle",
    "Shotguns": "shotgun",
    "Flechette": (10, 25, 40, 60),
    "Sports Rifles": "sport rifle",
    "Sniper Rifles": "sniper rifle",
    "Light Machine Guns": "light machine gun",
    "Medium Machine Guns": (80, 250, 750, 1200),
    "Heavy Machine Guns": (80, 250, 750, 1200),
    "Assault Cannons": (100, 300, 750, 1500),
    "Grenade Launchers": (50, 100, 150, 500),
    "Missile Launchers": (70, 150, 450, 1500),
    "Pistol Crossbows": (5, 15, 30, 50),
    "Light Crossbows": (6, 24, 60, 120),
    "Medium Crossbows": (9, 36, 90, 150),
    "Heavy Crossbows": (15, 45, 120, 180),
    # The rest are multiplied by Strength.
    "Bows": (1, 10, 30, 60),
    "Throwing Weapons": "throwing knife",
    "Thrown Knife": "throwing knife",
    "Shuriken": (1, 2, 5, 7),
}
_SPECIALISATION = 2


def pool(root: Element, skill: Element) -> int | None:
    """The skill's dice, without the wound modifier that Chummer has put in them and the rules will apply again."""
    return number(skill, "totalvalue") - bonus(root, "ConditionMonitor") if text(skill, "totalvalue") else None


def add_all(root: Element, draft: Draft, agility: int, extra_reach: int) -> None:
    """What is part of the body comes last, since the first weapon is the one in hand."""
    weapons = [*active(root, "weapons/weapon"), *active(root, "weapons/weapon/underbarrel/weapon")]
    usable = [weapon for weapon in weapons if DamageValue.read(text(weapon, "damage"))]
    unusable = (f"{text(each, 'name')} ({text(each, 'damage')})" for each in weapons if each not in usable)
    draft.note_list("Weapons left to the referee, since their damage is not one plain value", unusable)
    for weapon in sorted(usable, key=_is_innate):
        remarks: list[str] = []
        keys = {"type": fold(text(weapon, "type")), "damage": text(weapon, "damage")}
        keys_of_kind = _gun(root, weapon, draft, remarks) if keys["type"] == "ranged" else {}
        reach = (number(weapon, "reach") + extra_reach or None) if keys["type"] == "melee" else None
        if "half" in text(weapon, "ap"):
            remarks.append("halving armour")
        if "(e)" in text(weapon, "damage"):
            remarks.append("the effects of electricity")
        name = "unarmed" if text(weapon, "name") == "Unarmed Attack" else text(weapon, "name")
        dice = _dice(root, weapon, agility, draft)
        rest = {"ap": number(weapon, "ap") or None, "reach": reach, "innate": _is_innate(weapon) or None}
        draft.add_weapon(name, {**keys, **dice, **keys_of_kind, **rest}, remarks)
    if any("magazine" in weapon for weapon in draft.weapons):
        draft.note("Spare and special ammunition are not carried over; a gun is full unless the sheet has it loaded.")


def _is_innate(weapon: Element) -> bool:
    return text(weapon, "category").startswith("Cyberware") or text(weapon, "name") == "Unarmed Attack"


def _category(weapon: Element) -> str:
    return text(weapon, "category").removeprefix("Cyberware ")


def _fittings(weapon: Element) -> list[Element]:
    return [*active(weapon, "accessories/accessory"), *active(weapon, "weaponmods/weaponmod")]


def _usual_skill(weapon: Element) -> str | None:
    """By its category. Failing that, or for a special weapon, by the category whose ranges it borrows."""
    category, borrowed = text(weapon, "category"), text(weapon, "range")
    if category.startswith("Cyberware ") and text(weapon, "type") == "Ranged" and "Throwing" not in category:
        return "Exotic Ranged Weapon"
    kinds = (borrowed, category) if category == "Special Weapons" else (category, _category(weapon), borrowed)
    return next((skill for kind in kinds for skill, categories in _SKILLS.items() if kind in categories), None)


def _dice(root: Element, weapon: Element, agility: int, draft: Draft) -> Keys:
    name = text(weapon, "name")
    if (wanted := text(weapon, "useskill") or _usual_skill(weapon)) is None:
        draft.note(f'{name} is used untrained, since no skill is known for the category "{_category(weapon)}".')
        return {}
    exotic = wanted.startswith("Exotic")
    skills = (each for each in root.iterfind("skills/skill") if text(each, "name") == wanted)
    skill = next((each for each in skills if not exotic or text(each, "spec") in (name, _category(weapon))), None)
    if skill is None:
        return {"skill": None if exotic else fold(wanted)}
    rating, dice = number(skill, "rating"), pool(root, skill)
    if dice is None:
        dice = agility + (rating or draft.rules.book["sr.attack.untrained"])
    specialities = {name, _category(weapon), text(weapon, "spec"), text(weapon, "spec2")} - {""}
    if rating and not exotic and text(skill, "spec") in specialities:
        dice += _SPECIALISATION
    return {"skill": fold(wanted), "pool": max(0, dice + sum(number(each, "dicepool") for each in _fittings(weapon)))}


def _gun(root: Element, weapon: Element, draft: Draft, remarks: list[str]) -> Keys:
    category, ammo = _category(weapon), text(weapon, "ammo")
    ranges = _RANGES.get(text(weapon, "range") or category) or _RANGES.get(f"{text(weapon, 'name')}s")
    if ranges is None:
        remarks.append("its ranges, which are taken to be a heavy pistol's")
    if re.search(r"\bor\b|/|x", ammo):
        remarks.append(f'its ammunition of "{ammo}", beyond the first number')
    magazine, remaining = max(0, number(weapon, "ammo")) or None, number(weapon, "ammoremaining")
    is_loaded = bool(remaining or text(weapon, "ammoloaded").strip("0-"))
    return {
        "ranges": list(draft.rules.catalogue()[ranges]["ranges"] if isinstance(ranges, str) else ranges or ()) or None,
        "modes": re.findall(r"ss|sa|bf|fa", text(weapon, "mode").casefold()) or ["sa"],
        "rc": _compensation(weapon, remarks) or None,
        "sight": _sight(root, weapon),
        "heavy": category in _SKILLS["Heavy Weapons"] or None,
        "thrown": category in ("Bows", "Throwing Weapons") or None,
        "impact": bool(re.search(r"\([ef]\)", text(weapon, "damage"))) or category == "Crossbows" or None,
        "magazine": magazine,
        "loaded": remaining if magazine and is_loaded and remaining < magazine else None,
        "clip": False if magazine and not re.match(r"[0-9x]+\s*\([cd]\)", ammo) else None,
    }


def _compensation(weapon: Element, remarks: list[str]) -> int:
    """The weapon's own number counts what it is sold with. Of other fittings in one group, only the best counts."""
    groups: dict[object, list[int]] = {}
    added = [each for each in _fittings(weapon) if text(each, "included") != "True"]
    for fitting in added:
        groups.setdefault(number(fitting, "rcgroup") or fitting, []).append(number(fitting, "rc"))
    if any("(" in text(each, "rc") for each in (weapon, *added)):
        remarks.append("recoil compensation that has to be deployed")
    return max(0, number(weapon, "rc") + sum(map(max, groups.values())))


def _sight(root: Element, weapon: Element) -> str | None:
    fitted = " ".join(text(each, "name") for each in _fittings(weapon))
    if "Smartgun" in fitted and (improvements(root, "Smartlink") or owns(root, "Smartlink")):
        return "smartlink"
    return "laser" if "Laser Sight" in fitted else None
