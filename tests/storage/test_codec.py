from dataclasses import dataclass
from typing import NamedTuple

import pytest

from cluegiver.storage.codec import (
    BOOL,
    INLINE,
    INT,
    STR,
    between,
    optional,
    record,
    row,
    tagged,
    tuple_of,
    variant,
)
from cluegiver.storage.json_fields import load_json, to_json


class Egg(NamedTuple):
    grams: int
    brown: bool


@dataclass(frozen=True)
class Box:
    largest: Egg
    eggs: tuple[Egg, ...]
    label: str | None = None


@dataclass(frozen=True)
class Boil:
    minutes: int


BOX = record(
    Box,
    {
        INLINE: record(Egg, {"g": INT, "is-brown": BOOL}),
        "eggs": tuple_of(row(Egg, between(30, 90), BOOL)),
        "label": optional(STR),
    },
    left_out_if_empty={"label"},
).where(lambda box: box.eggs, "an empty box")
STEP = tagged(variant("boil", Boil, INT), variant("lay", Egg, INT, BOOL))
EGG = Egg(60, brown=True)


@pytest.mark.parametrize(
    ("codec", "value", "text"),
    [
        (BOX, Box(EGG, (EGG,)), '{"g":60,"is-brown":true,"eggs":[[60,true]]}'),
        (BOX, Box(EGG, (EGG,), "A"), '{"g":60,"is-brown":true,"eggs":[[60,true]],"label":"A"}'),
        (STEP, Boil(4), '["boil",4]'),
        (STEP, EGG, '["lay",60,true]'),
    ],
)
def test_one_declaration_writes_and_reads(codec, value, text):
    assert (to_json(codec.dump(value)), codec.load(load_json(text))) == (text, value)


@pytest.mark.parametrize(
    "damage",
    [{"g": None}, {"g": True}, {"eggs": []}, {"eggs": [[9, True]]}, {"eggs": [[60]]}, {"label": 1}],
)
def test_a_record_with_one_wrong_part_is_refused(damage):
    with pytest.raises(ValueError, match=r"expected|empty"):
        BOX.load({"g": 60, "is-brown": True, "eggs": [[60, True]]} | damage)


@pytest.mark.parametrize("stored", ["boil", [], [[]], ["fry", 4], ["boil"], ["boil", 4, 5]])
def test_an_unknown_tag_or_a_list_of_another_length_is_refused(stored):
    with pytest.raises(ValueError, match=r"expected|unknown"):
        STEP.load(stored)
