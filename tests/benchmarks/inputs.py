"""Decks to import, and what a much-used tablet has stored. The last release reads them too."""

import json
from io import BytesIO
from pathlib import Path
from random import Random

from openpyxl import Workbook

SAVES = Path(__file__).parents[1] / "saves"
DECK_LINK = (SAVES / "2/link.txt").read_text().strip()
TURN_LINK = "#" + (SAVES / "3/turn-links.txt").read_text().split()[0].partition("#")[2]
EIGHT_WORDS = "pillow\nbeach\nguitar\nwinter\ndoctor\npizza\nbridge\ntiger"
SIX_CARDS = [
    ["Beach", "sand", "sea", "sun", "towel", "waves"],
    ["Pizza", "cheese", "slice", "oven", "round", "Italy"],
    ["Tiger", "stripes", "cat", "orange", "jungle", "roar"],
    ["Winter", "cold", "snow", "season", "ice", "coat"],
    ["Doctor", "ill", "nurse", "hospital", "medicine", "patient"],
    ["Bridge", "river", "cross", "over", "road", "build"],
]
FORTY_NAMES = ", ".join(f"Guest {number}" for number in range(40))


def made_up_cards(count):
    random = Random(count)
    return [
        ["".join(random.choices("aeioubdklmnprst", k=8)) for _ in range(6)] for _ in range(count)
    ]


def as_csv(cards):
    return "\n".join(map(",".join, cards)).encode()


def as_word_list(cards):
    return "\n".join(card[0] for card in cards).encode()


def as_json(cards):
    return json.dumps([{"word": word, "taboo": rest} for word, *rest in cards]).encode()


def as_xlsx(cards):
    book, file = Workbook(), BytesIO()
    for card in cards:
        book.active.append(card)
    book.save(file)
    return file.getvalue()


def much_used():
    """A history of 500 games of twelve turns and seven players, and 45,000 played cards."""
    history = json.loads(json.loads((SAVES / "2/backup.json").read_bytes())["stored"]["history"])
    sample, random = history["results"][0], Random(1)

    def result(number):
        sheet = [
            [turn // 3 + 1, side, giver, [random.randrange(9) for _ in range(3)], False]
            for turn, (giver, side, _credited) in enumerate(random.choices(sample["players"], k=12))
        ]
        words = sample["words"] * 25 if number >= 440 else []
        return sample | {"started": number, "ended": number, "sheet": sheet, "words": words}

    return {
        "history": json.dumps(history | {"results": list(map(result, range(500)))}),
        "seen": json.dumps({"format": 2, "cards": [f"en:word {n}" for n in range(45_000)]}),
    }
