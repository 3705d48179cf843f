"""Writes a number, a date or a time as its Excel format shows it. openpyxl does not."""

import re
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from math import isfinite

# Quoted text, an escaped sign and a currency stay. Colours, conditions and padding go.
_LITERAL = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].'
_DATE_CODES = {"yyyy": "%Y", "mmmm": "%B", "mmm": "%b", "dddd": "%A", "ddd": "%a", "am/pm": "%p"}


def as_shown(value: float | date | time | timedelta, number_format: str) -> str:
    pattern = re.sub(_LITERAL, r"\1\2\3", number_format[:200].partition(";")[0])
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        text = f"{minutes // 60}:{minutes % 60:02}"
        return f"{text}:{seconds:02}" if "s" in pattern else text
    if isinstance(value, date | time):
        return _date_or_time(value, pattern)
    if isinstance(value, bool):
        return str(value).upper()
    if abs(value) > 10**15 or not isfinite(value):
        return str(value)
    return _number(value, pattern)


def _number(value: float, pattern: str) -> str:
    if "?/" in pattern:
        return " ".join(str(n) for n in divmod(Fraction(value).limit_denominator(99), 1) if n)
    digits = re.search(r"([#0,]*[#0])(?:\.(0*)(#*))?", pattern)
    # A second run of digits makes it a scientific or a telephone format.
    if not digits or re.search(r"[-+ ][0#]", pattern[digits.end() :]):
        return f"{value:.15g}"
    whole, fixed, optional = digits.groups("")
    number = Decimal(f"{value:.15g}") * (100 if "%" in pattern else 1)
    with localcontext(rounding=ROUND_HALF_UP):
        text = f"{number:{',' if ',' in whole else ''}.{len(fixed + optional)}f}"
    text = re.sub(f"0{{0,{len(optional)}}}$", "", text).rstrip(".")
    width = whole.count("0") + (len(fixed) + 1 if fixed else 0)
    return pattern.replace(digits[0], text.zfill(width), 1)


def _date_or_time(value: date | time, pattern: str) -> str:
    # Excel shows its short date in the device's own way, which the file does not tell.
    pattern = pattern.lower().replace("mm-dd-yy", "yyyy-mm-dd")
    pattern = re.sub("(?<=h[:.])mm?|mm?(?=:s)", "nn", pattern)  # Beside hours, an m is minutes.
    codes = _DATE_CODES | {"n": "%M", "s": "%S", "h": "%I" if "am/pm" in pattern else "%H"}

    def part(found: re.Match[str]) -> str:
        letter = found[0][0]
        text = value.strftime(codes.get(found[0]) or codes.get(letter, f"%{letter}"))
        return text.removeprefix("0") if len(found[0]) == 1 else text

    return re.sub("am/pm|y+|m+|d+|h+|nn|s+", part, pattern)
