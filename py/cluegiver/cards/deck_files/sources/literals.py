"""Parses JSON, and data written as in JavaScript, Python and their like. Nothing is run."""

import json
import re
from contextlib import suppress
from typing import TypeAlias

from cluegiver.cards.deck_files.model import Refusal
from cluegiver.cards.deck_files.table import line
from cluegiver.cards.json_depth import MAX_DEPTH, too_deep
from cluegiver.text import _

# An object is a tuple of its pairs, which keeps a repeated key. Numbers stay as written.
Pairs: TypeAlias = tuple[tuple[str, "Value"], ...]
Value: TypeAlias = "str | bool | list[Value] | Pairs | None"

# A string may lack its closing quote, so that no stretch of text is scanned twice.
_TOKEN = re.compile(
    r"""[\s,;]*+(?:
      (?:(?P<string>"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.|(?<=\w)'(?:'|(?=\w)))*+'?
                   |`[^`\n]*+`?|[“„][^”“\n]*+[”“]?)
       | (?P<bare>-?[\w$][\w$.-]*+))(?P<key>[ \t]*+(?:=>?|:|to\b))?
    | (?P<open>[\[{(]) | (?P<close>[\]})])
    | (?://|\#|--\ )[^\n]*+ | /\*(?:[^*]++|\*(?!/))*+(?:\*/)? | . | \Z)""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2})|\\(.)")
_STARTS = re.compile(r"""\s*+(?:\{|\[\s*+(?:[\[\]{("'“/]|\d+\s*,|\Z))""")
_SCHEMA = re.compile(r"(?im)^CREATE (?:TABLE|INDEX)\b[^;]{0,2000}+;")
_ASSIGNS = re.compile(
    r"(?im)(?:[=:]|\bdefault|\breturn|\bvalues)[ \t]*+(?:new )?[\w<>]{0,40}+[ \t]?"
    r"[\[{(][ \t]*+(?:$|[\[{(]|//|\w{1,40}+\(|['\"][^\n'\"]{1,60}+['\"]:)"
    r"|^[ \t]*+\{[ \t]*+[\"']?\w{1,40}+[\"']?:|^\[$|\bvalues\s{0,9}\(|\.(?:add|put|push)\("
)
_CLOSERS = "\"'`”“"
_NOTHING = ("true", "false", "null", "none")


def looks_like_data(text: str) -> bool:
    return bool(_STARTS.match(text) or _ASSIGNS.search(text[:20_000]))


def parse(text: str) -> tuple[Value, bool, list[str]]:
    """The data, whether it stood in source code, and doubts."""
    is_json = bool(_STARTS.match(text))
    if is_json and not too_deep(text):
        with suppress(ValueError):
            value = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
            return value, False, []
    value, flaws, is_open = _lenient(text if is_json else _SCHEMA.sub("", text))
    doubts = [_("The text ends with a bracket still open, so cards may be cut off.")] * is_open
    if flaws and is_json:
        place = line(text.count("\n", 0, flaws[0]) + 1)
        doubts.append(_("A quote or bracket is out of place on {place}.", place=place))
    return value, not is_json, doubts


def _lenient(text: str) -> tuple[Value, list[int], bool]:
    """Keep the strings and the nesting. Also say where else it was odd, and if it was left open."""
    stack: list[tuple[str, list[tuple[str, Value]]]] = [("", [])]
    key, flaws = "", []

    def close() -> None:
        name, items = stack.pop()
        if (value := _container(items)) or name:
            stack[-1][1].append((name, value))

    for token in _TOKEN.finditer(text):
        kind, word, string = token.lastgroup, token["bare"] or "", token["string"]
        if kind == "key":
            key = word or _string(string)
            continue
        if kind == "open":
            stack.append((key, []))
            if len(stack) > MAX_DEPTH + 1:
                raise Refusal(_("This nests more than {n} levels deep.", n=MAX_DEPTH))
        elif kind == "close" and stack[1:]:
            close()
        elif string or word.lstrip("-")[:1].isdigit():
            stack[-1][1].append((key, word or _string(string)))
            flaws += [token.end()] * bool(string and string[-1] not in _CLOSERS)
        elif word.lower() in _NOTHING:
            stack[-1][1].extend([(key, None)] * bool(key))
        else:
            flaws += [token.end()] * bool(kind)
            continue
        key = ""
    is_open = len(stack) > 1
    while stack[1:]:
        close()
    return _container(stack[0][1]), flaws, is_open


def _container(items: list[tuple[str, Value]]) -> Value:
    if any(item[0] for item in items):
        return tuple(items)
    values = [item[1] for item in items]
    # Brackets around brackets, as in `Card(listOf(…))`, say nothing.
    return values[0] if len(values) == 1 and isinstance(values[0], tuple) else values


def _string(token: str) -> str:
    text = token[1:-1] if token[-1] in _CLOSERS else token[1:]
    if token[0] == "'":
        text = text.replace("''", "'")  # As SQL writes an apostrophe.
    if "\\" not in text:
        return text
    named = {"n": "\n", "t": " ", "r": " "}
    text = _ESCAPE.sub(lambda m: named.get(m[2], m[2]) or chr(int(m[1][1:], 16)), text)
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
