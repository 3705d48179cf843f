"""`make bench`: importing 15,000 cards beside 1,500 in the browser, and refusing too many."""

import json
import sys
import tracemalloc
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from openpyxl import Workbook
from playwright.sync_api import sync_playwright

from benchmarks.memory import WATCH_MEMORY, memory
from browser.chromium import launch
from browser.server import Server
from cluegiver.cards.deck_files import read_deck

SMALL, LARGE = 1_500, 15_000
RUNS = 3
SEARCH = """(field, text) => {
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return performance.now() - start;
}"""


def rows(cards):
    random = Random(cards)
    return [
        ["".join(random.choices("aeioubdklmnprst", k=8)) for _ in range(6)] for _ in range(cards)
    ]


def as_csv(cards):
    return "\n".join(map(",".join, rows(cards))).encode()


def as_list(cards):
    """Bare words, each of which is looked up in the built-in decks."""
    return "\n".join(row[0] for row in rows(cards)).encode()


def as_json(cards):
    return json.dumps([{"word": word, "taboo": rest} for word, *rest in rows(cards)]).encode()


def as_xlsx(cards):
    book, file = Workbook(), BytesIO()
    for row in rows(cards):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


KINDS = {"CSV": as_csv, "Word list": as_list, "JSON": as_json, "XLSX": as_xlsx}


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def upload(page, data, until):
    """Milliseconds from choosing the file until `until` shows."""
    with TemporaryDirectory() as folder:
        # From disk, as a person's would be. Playwright takes seconds to hand over a large buffer.
        file = Path(folder, "Bench")
        file.write_bytes(data)
        start = perf_counter()
        page.get_by_label("Deck file").set_input_files(file)
        shown = "text => document.querySelector('main').innerText.includes(text)"
        page.wait_for_function(shown, arg=until, polling=20)
        return (perf_counter() - start) * 1000


def importing(browser, server, write):
    """A page on the Import screen, with the reader's code already loaded."""
    page = browser.new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(WATCH_MEMORY)
    page.goto(server.url)
    tap(page, "Decks")
    tap(page, "Import")
    upload(page, write(7), "7 cards found")
    return page


def measure(browser, server, write, cards):
    data = write(cards)
    with importing(browser, server, write) as page:
        before, times, grown = memory(page), [], []
        for _ in range(RUNS):
            times.append(upload(page, data, f"{cards:,} cards found"))
            grown.append(memory(page) - before)
            upload(page, write(7), "7 cards found")
        upload(page, data, f"{cards:,} cards found")
        for name in ("Save deck", "Back", f"Bench {cards:,} cards"):
            tap(page, name)
            page.wait_for_timeout(1000)
        field = page.get_by_label("Search cards")
        search = median(field.evaluate(SEARCH, text) for text in "abdek")
    read_deck(write(7))  # Loading the reader's libraries is not the deck's cost.
    tracemalloc.start()
    read_deck(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return median(times), grown[0] / 1e6, peak / 1e6, search


def main(site):
    labels = ("to the preview, ms", "page grew, MB", "CPython's peak, MB", "a search, ms")
    with Server(site) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"\n{'Importing':<40}{SMALL:>13,}{LARGE:>13,}{'Ratio':>13}")
        for name, write in KINDS.items():
            figures = [measure(browser, server, write, cards) for cards in (SMALL, LARGE)]
            for label, small, large in zip(labels, *figures, strict=True):
                print(f"{name + ' ' + label:<40}{small:>13.1f}{large:>13.1f}{large / small:>13.1f}")
        print(f"\n{'Refusing':<40}{'ms':>13}{'Goal':>13}")
        for label, write, data, cause in (
            ("11 MB", as_csv, bytes(11 * 2**20), "too large"),
            ("50,001 cards as CSV", as_csv, as_csv(50_001), "50,000"),
            ("50,001 cards as JSON", as_json, as_json(50_001), "50,000"),
            ("50,002 rows as XLSX", as_xlsx, as_xlsx(50_002), "50,000"),
            ("JSON a million deep", as_json, b"[" * 10**6, "32"),
        ):
            with importing(browser, server, write) as page:
                print(f"{label:<40}{upload(page, data, cause):>13.0f}{'< 2000':>13}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
