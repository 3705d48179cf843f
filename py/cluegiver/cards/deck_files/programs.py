"""Tells a deck kept in source code from the small lists that any program has."""

import re
from collections import Counter

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.building import RowReader
from cluegiver.cards.deck_files.cells import is_code
from cluegiver.cards.deck_files.columns import Plan
from cluegiver.cards.deck_files.table import Table, share, spread

_STATEMENT = re.compile(
    r"""(?m)^[ \t]{0,40}+(?:\#!/|\#include\ |\"\"\"\w[^,;\n]{20}|from\ [\w.]++\ import\b
    |import\ [\w.]++;?$|(?:async\ )?(?:def|function|func|fn)\ \w++\(|class\ \w++(?:\(|:$|\ \{)
    |(?:const|let|var)\ \w++\ ?[=:]|(?:if|for|while)\ ?\([^\n]{0,200}\{$|self\.\w
    |[a-z-]++:\ [^\n,;]{1,80}+;$|(?:runs-on|uses):\ )""",
    re.VERBOSE,
)


def is_program(text: str) -> bool:
    start = text[:20_000]
    count = len(_STATEMENT.findall(start))
    return count > min(2, start.count("\n") // 10) or start.startswith("#!/")


def is_deck(table: Table, plan: Plan, code_length: int) -> bool:
    """It takes full, alike cards that are named as such, are many, or are most of the code."""
    reader = RowReader(table, plan)
    cards = [reader.words(row) for row in spread(table.rows)]
    usual, count = Counter(len(found) for _, found in cards).most_common(1)[0]
    words = [text for word, found in cards for text in (word, *found)]
    if usual < 2 or share(map(is_code, words)) > 0.1:
        return False
    if len(cards) > 1 and names.says_forbidden(plan.forbidden[0].name):
        return True
    is_many = count >= max(20, 0.7 * len(cards)) and usual > 2
    return is_many or sum(map(len, words)) * len(table.rows) / len(cards) > 0.25 * code_length
