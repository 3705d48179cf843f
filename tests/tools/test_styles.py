"""The style sheets ask for nothing that Safari 16.4, Chrome 112 or Firefox 112 lacks."""

import re

import pytest

from support.device import ROOT


def too_new(sheet):
    sheet = re.sub(r'/\*.*?\*/|"[^"]*"', "", sheet, flags=re.DOTALL)
    found = re.findall(r":has\(|[:\s](?:un)?safe\s", sheet)
    blocks = []
    for before, brace in re.findall(r"([^{};]*)([{}])", sheet):
        if brace == "}":
            blocks.pop()
            continue
        if not all(block.startswith("@") for block in blocks):
            found.append(before.strip())
        blocks.append(before.strip())
    return found


@pytest.mark.parametrize("sheet", sorted((ROOT / "assets/css").iterdir()), ids=lambda it: it.name)
def test_no_style_sheet_uses_has_nesting_or_safe_alignment(sheet):
    assert too_new(sheet.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "rule",
    [
        "a:has(b) { top: 0 }",
        "a { place-content: safe center }",
        "a { top: 0; b { top: 0 } }",
        "@media print { a { @media (hover) { top: 0 } } }",
    ],
)
def test_each_of_them_is_noticed(rule):
    assert too_new(rule)
