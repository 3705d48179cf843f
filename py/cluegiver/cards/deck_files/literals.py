"""Parses JSON, and data written as in JavaScript, Python and their like. Nothing is run."""

import json
import re
from typing import NamedTuple, TypeAlias

from cluegiver.cards.deck_files.limits import MAX_CARDS, too_many_cards, too_nested
from cluegiver.cards.deck_files.table import PARSED, Steps
from cluegiver.cards.json_depth import MAX_DEPTH, too_deep

# An object is a tuple of its pairs, which keeps a repeated key. Numbers stay as written.
Pairs: TypeAlias = tuple[tuple[str, "Value"], ...]
Value: TypeAlias = "str | bool | list[Value] | Pairs | None"

# A string may lack its closing quote, so that no stretch of text is scanned twice.
_TOKEN = re.compile(
    r"""[\s,;]*+(?:
      (?P<words>\[(?:\s*+"[^"\\\n]*+"\s*+,){0,40}+\s*+"[^"\\\n]*+"\s*+\])
    | (?:(?P<string>"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.|(?<=\w)'(?:'|(?=\w)))*+'?
                   |`[^`\n]*+`?|[“„][^”“\n]*+[”“]?)
       | (?P<bare>-?[\w$][\w$.-]*+))(?P<key>[ \t]*+(?:=>?|:|to\b))?
    | (?P<open>[\[{(]) | (?P<close>[\]})])
    | (?://|\#|--\ )[^\n]*+ | /\*(?:[^*]++|\*(?!/))*+(?:\*/)? | . | \Z)""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)")
_STARTS = re.compile(r"""\s*+(?:\{|\[\s*+(?:[\[\]{("'“/]|\d+\s*,|\Z))""")
_LIST_FIELD = re.compile(r"""["' ,{]\w{1,40}+["']?: ?\[\s{0,40}+["']""")
_FLAT_RECORD = re.compile(r"""\s*+\[\s*+(\{\s*+"[^"]{1,40}+":)[^{}]{0,2000}+\}""")
_SCHEMA = re.compile(r"(?im)^CREATE (?:TABLE|INDEX)\b[^;]{0,2000}+;")
_ASSIGNS = re.compile(
    r"(?im)(?:[=:]|\bdefault|\breturn|\bvalues)[ \t]*+(?:new )?[\w<>]{0,40}+[ \t]?"
    r"[\[{(][ \t]*+(?:$|[\[{(]|//|\w{1,40}+\(|['\"][^\n'\"]{1,60}+['\"]:)"
    r"|^[ \t]*+\{[ \t]*+[\"']?\w{1,40}+[\"']?:|^\[$|\bvalues\s{0,9}\(|\.(?:add|put|push)\("
)


class Parsed(NamedTuple):
    value: Value
    is_code: bool = False
    doubts: tuple[str, ...] = ()


def looks_like_data(text: str) -> bool:
    return bool(_STARTS.match(text) or _ASSIGNS.search(text[:20_000]))


def parse(text: str) -> Steps[Parsed]:
    # A field that holds a list of words comes once on each card, and is quick to count.
    if (field := _LIST_FIELD.search(text[:5000])) and text.count(field[0]) > MAX_CARDS:
        raise too_many_cards()
    if (record := _FLAT_RECORD.match(text)) and text.count(record[1]) > MAX_CARDS:
        raise too_many_cards()
    is_json = bool(_STARTS.match(text))
    if not is_json:
        text = _SCHEMA.sub("", text)
    if is_json and not too_deep(text):
        try:
            return Parsed(json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str))
        except ValueError:
            pass
    parser = _Parser()
    for count, token in enumerate(_TOKEN.finditer(text)):
        parser.take(token)
        if count % 4096 == 0:
            yield PARSED / 2 * token.end() / len(text)
    doubts = []
    if parser.flaw is not None and is_json:
        line = text.count("\n", 0, parser.flaw) + 1
        doubts.append(f"A quote or bracket is out of place on line {line}. Check the cards there.")
    if parser.outer:
        doubts.append("The text ends with a bracket still open, so cards may be cut off.")
    while parser.outer:
        parser.close()
    return Parsed(_container(parser.items), not is_json, tuple(doubts))


class _Parser:
    """Keeps the strings and the nesting, and passes over whatever else it meets."""

    def __init__(self) -> None:
        self.items: list[tuple[str, Value]] = []
        self.outer: list[tuple[list[tuple[str, Value]], str]] = []
        self.key = ""
        self.flaw: int | None = None

    def take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup
        if kind == "key":
            self.key = token["bare"] or _string(token["string"])
        elif kind == "string":
            if token[kind][-1] not in "\"'`”“":
                self.flaw = self.flaw or token.end()
            self.add(_string(token[kind]))
        elif kind == "words":
            self.add([*token[kind].split('"')[1::2]])
        elif kind == "bare":
            self.bare(token)
        elif kind == "open":
            self.outer.append((self.items, self.key))
            self.items, self.key = [], ""
            if len(self.outer) > MAX_DEPTH:
                raise too_nested()
        elif kind == "close":
            if self.outer:
                self.close()
            else:
                self.flaw = self.flaw or token.end()

    def bare(self, token: re.Match[str]) -> None:
        word = token["bare"]
        if word.lstrip("-")[0].isdigit():
            self.add(word)
        elif word.lower() not in ("true", "false", "null", "none"):
            self.flaw = self.flaw or token.end()
        elif self.key:
            self.add(None)

    def add(self, value: Value) -> None:
        self.items.append((self.key, value))
        self.key = ""
        if len(self.items) > MAX_CARDS + (not self.outer) and not isinstance(value, str):
            raise too_many_cards()

    def close(self) -> None:
        value = _container(self.items)
        self.items, self.key = self.outer.pop()
        if value or self.key:
            self.add(value)


def _container(items: list[tuple[str, Value]]) -> Value:
    if any(key for key, _ in items):
        return tuple(items)
    values = [value for _, value in items]
    # Brackets around brackets, as in `Card(listOf(…))`, say nothing.
    return values[0] if len(values) == 1 and isinstance(values[0], tuple) else values


def _string(token: str) -> str:
    text = token[1:-1] if token[-1] in "\"'`”“" else token[1:]
    if token[0] == "'":
        text = text.replace("''", "'")  # As SQL writes an apostrophe.
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(_unescaped, text)
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code[1:] else {"n": "\n", "t": " ", "r": ""}.get(code, code)
