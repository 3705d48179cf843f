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
from cluegiver.cards.json_depth import MAX_DEPTH, too_deep
from cluegiver.text import _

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


def parse(text: str) -> tuple[Value, bool, list[str]]:
    """The data, whether it stood in source code, and doubts."""
    is_json = signatures.is_json(text)
    is_deep = too_deep(text[:100_000])
    if not is_deep:
        check_card_count(sum(map(text.count, ",[{(")) / _MAX_SIGNS_PER_CARD)
    if is_json and not is_deep and not too_deep(text):
        with suppress(json.JSONDecodeError):
            value = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
            return value, False, []
    value, flaw, is_open = _parse_leniently(text if is_json else re.sub(_SQL_SCHEMA, "", text))
    doubts = []
    if is_open:
        doubts.append(_("The text ends with a bracket still open, so cards may be cut off."))
    if flaw and is_json:
        place = line_place(text.count("\n", 0, flaw) + 1)
        doubts.append(_("A quotation mark or a bracket is out of place on {place}.", place=place))
    return value, not is_json, doubts


def _parse_leniently(text: str) -> tuple[Value, int, bool]:
    """Keeps only strings, numbers and nesting.

    Also returns where the first other token ends, or 0, and whether a bracket was left open.
    """
    stack: list[tuple[str, list[tuple[str, Value]]]] = [("", [])]
    key, flaw = "", 0

    def close() -> None:
        name, items = stack.pop()
        if (value := _pairs_or_list(items)) or name:
            stack[-1][1].append((name, value))

    for token in _tokens(text):
        kind, word, string = token.lastgroup, token["bare"] or "", token["string"]
        if kind == "key":
            key = word or _string(string)
            continue
        if kind == "open":
            stack.append((key, []))
            if len(stack) > MAX_DEPTH + 1:
                raise Refusal(
                    _(
                        "This has too many brackets inside each other. The limit is {n}.",
                        n=MAX_DEPTH,
                    )
                )
        elif kind == "close" and stack[1:]:
            close()
        elif string or word.lstrip("-")[:1].isdigit():
            stack[-1][1].append((key, word or _string(string)))
            is_unclosed = string and string[-1] not in _CLOSING_QUOTES
            flaw = flaw or (token.end() if is_unclosed else 0)
        elif word.lower() not in _CONSTANTS:
            flaw = flaw or (token.end() if kind else 0)
            continue
        elif key:
            stack[-1][1].append((key, None))
        key = ""
    is_open = len(stack) > 1
    while stack[1:]:
        close()
    return _pairs_or_list(stack[0][1]), flaw, is_open


def _tokens(text: str) -> Iterator[re.Match[str]]:
    tokens = re.finditer(_TOKEN, text)
    yield from islice(tokens, _MAX_TOKENS)
    if next(tokens, None):
        check_card_count(MAX_CARDS + 1)


def _pairs_or_list(items: list[tuple[str, Value]]) -> Value:
    if any(item[0] for item in items):
        return tuple(items)
    values = [item[1] for item in items]
    # Brackets around brackets, as in `Card(listOf(…))`, add nothing.
    return values[0] if len(values) == 1 and isinstance(values[0], tuple) else values


def _string(token: str) -> str:
    text = token[1:-1] if token[-1] in _CLOSING_QUOTES else token[1:]
    if token[0] == "'":
        text = text.replace("''", "'")  # As SQL writes an apostrophe.
    if "\\" not in text:
        return text
    named = {"n": "\n", "t": " ", "r": " "}
    text = re.sub(_ESCAPE, lambda m: named.get(m[2], m[2]) or chr(int(m[1][1:], 16)), text)
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
