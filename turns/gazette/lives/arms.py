"""A coat of arms for each character, drawn from his key. A colour never lies on a colour, nor a metal on a metal."""

from typing import NamedTuple

from arcadia.engine.dice import Dice

METALS = {"Or": "#d9b040", "Argent": "#f1ede2"}
COLOURS = {"Gules": "#a12622", "Azure": "#274b8f", "Vert": "#2f6b3c", "Sable": "#26211d", "Purpure": "#682d68"}

#: On a shield 100 wide and 120 high: each ordinary's outline, and where the charges stand beside it.
ORDINARIES = {
    "a fess": ("M0 42h100v28H0z", [(26, 22), (74, 22), (50, 92)]),
    "a chevron": ("M0 84 50 36l50 48v24L50 60 0 108z", [(24, 24), (76, 24), (50, 94)]),
    "a bend": ("M0-16 100 98v32L0 16z", [(72, 28), (32, 82)]),
    "a pale": ("M36 0h28v120H36z", [(19, 48), (81, 48)]),
    "a saltire": ("M0-12 100 104v24L0 12zM100-12 0 104v24L100 12z", [(50, 18), (50, 98)]),
    "a cross": ("M40 0h20v42h40v20H60v58H40V62H0V42h40z", [(21, 22), (79, 22)]),
}
#: Each within 12 of its centre.
CHARGES = {
    "mullets": "M0-12 2.8-3.9 11.4-3.7 4.6 1.5 7 9.7 0 4.8-7 9.7-4.6 1.5-11.4-3.7-2.8-3.9z",
    "lozenges": "M0-12 8 0 0 12-8 0z",
    "roundels": "M-9 0a9 9 0 1 0 18 0A9 9 0 1 0-9 0",
    "crescents": "M-5-9A10.5 10.5 0 1 0 5-9 7.5 7.5 0 1 1-5-9",
    "crosses patty": "M-5-11h10L2-2l9-3V5L2 2l3 9H-5l3-9-9 3V-5l9 3z",
    "towers": "M-8-11h4v3h2v-3h4v3h2v-3h4v7L6-2l2 13H2V5h-4v6h-6l2-13-2-2z",
    "hearts": "M0 11C-16-1-8-14 0-5 8-14 16-1 0 11",
}
NUMBERS = {2: "two", 3: "three"}


class Arms(NamedTuple):
    blazon: str
    field: str
    tincture: str
    ordinary: str
    charge: str
    places: list[tuple[int, int]]


def arms_of(key: str) -> Arms:
    dice = Dice("arms", "arms")
    ground, figure = dice.pick([(METALS, COLOURS), (COLOURS, METALS), (COLOURS, METALS)], key, "ground")
    field, tincture = dice.pick(list(ground), key, "field"), dice.pick(list(figure), key, "tincture")
    ordinary, charge = dice.pick(list(ORDINARIES), key, "ordinary"), dice.pick(list(CHARGES), key, "charge")
    outline, places = ORDINARIES[ordinary]
    blazon = f"{field}, {ordinary} between {NUMBERS[len(places)]} {charge} {tincture.lower()}"
    return Arms(blazon, ground[field], figure[tincture], outline, CHARGES[charge], places)
