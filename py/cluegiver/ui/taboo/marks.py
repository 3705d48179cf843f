"""How each result of a card is shown."""

from cluegiver.games.taboo.state import Mark
from cluegiver.ui.icons import Icon

MARK_ICONS: dict[Mark, Icon] = {
    Mark.GUESSED: "check",
    Mark.PASSED: "skip-forward",
    Mark.TABOO: "ban",
    Mark.UNSCORED: "timer",
}
MARK_NAMES = {
    Mark.GUESSED: "Guessed",
    Mark.PASSED: "Passed",
    Mark.TABOO: "Taboo",
    Mark.UNSCORED: "No score",
}
