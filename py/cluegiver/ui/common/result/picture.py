"""A finished game as a picture to share."""

from cluegiver.ui.common.result.texts import ResultTexts, best_turn_text, winners_names
from cluegiver.ui.kit.drawing import Box, Drawing, Text

# The style sheets' colors.
_NIGHT, _PAPER, _INK, _SOFT_INK, _GOLD = "#1b1d4d", "#fdf3dc", "#221a3d", "#5b4f70", "#ffcf5c"
_SIDE_COLORS = ("#ff8f5e", "#8fd6ff", "#fff09a", "#ad86ff", "#45cf8a", "#ffd3ec")

_SIZE, _MARGIN, _WIDTH, _GAP = 1080, 100, 880, 16
_WORDS_PER_LINE, _WORD_LINES = 4, 3


def result_picture(texts: ResultTexts, date: str) -> Drawing:
    def line(text: str, y: int, size: int, color: str = _INK) -> Text:
        return Text(text, _SIZE // 2, y, size, _WIDTH, color)

    words = texts.best_words[: _WORDS_PER_LINE * _WORD_LINES]
    rows = [words[at : at + _WORDS_PER_LINE] for at in range(0, len(words), _WORDS_PER_LINE)]
    shapes = [
        Box(0, 0, _SIZE, _SIZE, _NIGHT),
        line(texts.title, 72, 56, _GOLD),
        Box(60, 130, _SIZE - 120, 850, _PAPER, radius=40),
        line(texts.headline, 230, 100),
        line(winners_names(texts.result), 325, 48, _SOFT_INK),
        *_score_tiles(texts),
        line(texts.remark, 660, 40),
        line(best_turn_text(texts.result), 750, 42),
        *(line(" · ".join(row), 812 + 54 * n, 38, _SOFT_INK) for n, row in enumerate(rows)),
        line(f"Cluegiver · {date}", 1030, 34, _PAPER),
    ]
    return Drawing(_SIZE, _SIZE, shapes)


def _score_tiles(texts: ResultTexts) -> list[Box | Text]:
    labels, scores = texts.result.sides.labels, texts.result.scores
    step = (_WIDTH + _GAP) // len(scores)
    width = step - _GAP
    shapes: list[Box | Text] = []
    for side, (label, score) in enumerate(zip(labels, scores, strict=True)):
        left = _MARGIN + side * step
        middle = left + width // 2
        shapes += [
            Box(left, 390, width, 210, _SIDE_COLORS[side], radius=28),
            Text(label, middle, 438, 42, width - _GAP, _INK),
            Text(str(score), middle, 532, 124, width - _GAP, _INK),
        ]
    return shapes
