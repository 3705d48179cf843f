"""Parses JSON, and data written as in JavaScript, Python and their like. Nothing is run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TypeAlias

from cluegiver.cards.deck_files.model import MAX_CARDS, Refusal, check_card_count
from cluegiver.cards.deck_files.sources import signatures
from cluegiver.cards.deck_files.table import line_place
from cluegiver.cards.json_depth import MAX_DEPTH, is_too_deep
from cluegiver.text import N_, _

# An object is a tuple of its pairs, which keeps a repeated key. Numbers stay as written.
Pairs: TypeAlias = tuple[tuple[str, "Value"], ...]
Value: TypeAlias = "str | bool | list[Value] | Pairs | None"

# A string may lack its closing quote, so that no stretch of text is scanned twice.
_TOKEN = r"""(?x)[\s,;]*+(?:
      (?:(?P<string>"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.|(?<=\w)'(?:'|(?=\w)))*+'?
                   |`[^`\n]*+`?|[“„][^”“\n]*+[”“]?)
       | (?P<bare>-?[\w$][\w$.-]*+))(?P<key>[ \t]*+(?:=>?|:|to\b))?
    | (?P<open>[\[{(]) | (?P<close>[\]})])
    | (?://|\#|--\ )[^\n]*+ | /\*(?:[^*]++|\*(?!/))*+(?:\*/)? | . | \Z)"""
_ESCAPE = r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2})|\\(.)"
_SQL_SCHEMA = r"(?im)^CREATE (?:TABLE|INDEX)\b[^;]{0,2000}+;"
_CLOSING_QUOTES = "\"'`”“"
_CONSTANTS = ("true", "false", "null", "none")
_MAX_TOKENS = 12 * MAX_CARDS
_MAX_SIGNS_PER_CARD = 12
_END = -1  # Where a closing bracket is missing.
_CUT_OFF = N_("The text ends with a bracket still open, so cards may be cut off.")
_OUT_OF_PLACE = N_("A quotation mark or a bracket is out of place on {place}.")
_TOO_DEEP = N_("This has too many brackets inside each other. The limit is {n}.")


def parse(text: str) -> tuple[Value, list[str]]:
    """The data, and doubts."""
    is_json = signatures.is_json(text)
    if not is_too_deep(text[:100_000]):  # Else that is the better reason to give.
        check_card_count(sum(map(text.count, ",[{(")) / _MAX_SIGNS_PER_CARD)
        if is_json and not is_too_deep(text):
            with suppress(json.JSONDecodeError):
                return json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str), []
    tokens = re.finditer(_TOKEN, text if is_json else re.sub(_SQL_SCHEMA, "", text))
    flaws: list[int] = []
    value = _parse_container(islice(tokens, _MAX_TOKENS), 0, flaws)
    if next(tokens, None):
        check_card_count(MAX_CARDS + 1)
    doubts = [_(_CUT_OFF)] if _END in flaws else []
    if is_json and flaws and flaws[0] != _END:
        doubts.append(_(_OUT_OF_PLACE, place=line_place(text.count("\n", 0, flaws[0]) + 1)))
    return value, doubts


def _parse_container(tokens: Iterator[re.Match[str]], depth: int, flaws: list[int]) -> Value:
    """The strings, numbers and containers up to the closing bracket.

    Adds to `flaws` where it meets what JSON does not allow.
    """
    if depth > MAX_DEPTH:
        raise Refusal(_(_TOO_DEEP, n=MAX_DEPTH))
    items: list[tuple[str, Value]] = []
    key = ""
    for token in tokens:
        kind, word, string = token.lastgroup, token["bare"] or "", token["string"]
        if kind == "close" and depth:
            return _pairs_or_list(items)
        if kind == "key":
            key = word or _parse_string(string)
        elif kind == "open":
            if (value := _parse_container(tokens, depth + 1, flaws)) or key:
                items.append((key, value))
            key = ""
        elif string or word.lstrip("-")[:1].isdigit():
            items.append((key, word or _parse_string(string)))
            key = ""
            if string and string[-1] not in _CLOSING_QUOTES:
                flaws.append(token.end())
        elif word.lower() in _CONSTANTS:
            key = ""
        elif kind:
            flaws.append(token.end())
    if depth:
        flaws.append(_END)
    return _pairs_or_list(items)


def _pairs_or_list(items: list[tuple[str, Value]]) -> Value:
    if any(item[0] for item in items):
        return tuple(items)
    values = [item[1] for item in items]
    # Brackets around brackets, as in `Card(listOf(…))`, add nothing.
    return values[0] if len(values) == 1 and isinstance(values[0], tuple) else values


def _parse_string(token: str) -> str:
    text = token[1:-1] if token[-1] in _CLOSING_QUOTES else token[1:]
    if token[0] == "'":
        text = text.replace("''", "'")  # As SQL writes an apostrophe.
    if "\\" not in text:
        return text
    named = {"n": "\n", "t": " ", "r": " "}
    text = re.sub(_ESCAPE, lambda m: named.get(m[2], m[2]) or chr(int(m[1][1:], 16)), text)
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
