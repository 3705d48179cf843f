"""`make bench`: times the built site beside the last release, and beside itself as a control."""

import argparse
import os
import shutil
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from benchmarks import baseline, command, startup, taps
from benchmarks.download import BUDGET, WHOLE_BUDGET
from benchmarks.inputs import TURN_LINK
from benchmarks.report import heading, milliseconds, row, spread
from benchmarks.stock import write_stock_site
from benchmarks.walks import WALKS
from browser.server import Server
from cluegiver.tools.paths import ROOT

OURS, CONTROL, BASELINE = "Cluegiver", "Control", "Baseline"
SITES = (OURS, CONTROL, BASELINE)
PREVIEWS = [
    ("Paste", "import", "eight words"),
    ("CSV", "import", "six cards as CSV"),
    ("Workbook", "import", "a workbook of six"),
]
GOT_IT = ("Taboo", "turn", "Got it")
REPEATED = [
    ("Taboo", "turn", "Pass"),
    ("Taboo", "turn", "Taboo!"),
    ("Fishbowl", "turn", "Got it"),
    ("Color Combo", "table", "a color"),
    ("Guess the colors", "table", "a color"),
    ("Five Clues", "clues", "Another clue"),
    ("Five Clues", "clues", "a key"),
    ("Setup", "setup", "a key"),
]


class Round(NamedTuple):
    """What one fresh browser profile measured."""

    # By site, then by walk, screen and step: the first time and the later ones.
    steps: dict[str, dict[tuple[str, str, str], list[float]]]
    ready: dict[str, float]
    downloads: dict[str, list[int]]
    plain_got_it: float = 0

    def repeated(self, site, step):
        return median(self.steps[site][step][1:])

    def five_slowest(self, site):
        """A tap that several walks take counts once."""
        firsts = defaultdict(list)
        for (walk, *step), times in self.steps[site].items():
            if not WALKS[walk].is_large:
                firsts[tuple(step)].append(times[0])
        return sum(sorted(map(median, firsts.values()))[-5:])

    def previews(self, site):
        return sum(self.steps[site][step][0] for step in PREVIEWS)


def take_walks(context, servers, names, number, by_cpu):
    """The sites take turns at each walk, in an order that changes from round to round."""
    steps = {site: {} for site in SITES}
    first = number % len(SITES)
    for name in names:
        walk = WALKS[name]
        print(f"  {name}", flush=True)
        for site in SITES[first:] + SITES[:first]:
            if (site == CONTROL and walk.is_large) or (site == BASELINE and walk.is_new):
                continue
            page = taps.open_tab(context, servers[site], walk.stored, walk.link)
            times = taps.walk(page, walk.steps, by_cpu=by_cpu, may_lack_controls=site == BASELINE)
            steps[site] |= {(name, *step): each for step, each in times.items()}
    return steps


def whole_round(context, servers, number, by_cpu):
    downloads = {site: startup.downloads(context, servers[site]) for site in (*SITES, "Stock")}
    urls = {site: servers[site].url for site in downloads}
    links = {f"{site} link": urls[site] + TURN_LINK for site in (OURS, CONTROL)}
    ready = startup.repeat_visits(context, urls | links)
    taps.write_plain_page(context, servers[OURS], servers["Plain"].folder)
    plain = taps.plain_got_it(context, servers["Plain"], by_cpu=by_cpu)
    # The large walks take minutes and enter no ratio, so only the first round takes them.
    names = [name for name, walk in WALKS.items() if number == 0 or not walk.is_large]
    return Round(take_walks(context, servers, names, number, by_cpu), ready, downloads, plain)


def some_walks(context, servers, names, number, by_cpu):
    for site in SITES:
        startup.first_visit(context, servers[site])
    return Round(take_walks(context, servers, names, number, by_cpu), {}, {})


def print_steps(rounds, by_cpu):
    def times(site, step, part):
        return [time for each in rounds for time in each.steps[site].get(step, [])[part]]

    first, later = slice(1), slice(1, None)
    columns = [(site, part) for part in (first, later) for site in SITES]
    unit = "ms of CPU time" if by_cpu else f"ms with the CPU slowed {taps.SLOWDOWN}×"
    title = f"Walk, screen and step, {unit}"
    heading(title, "First", *SITES[1:], "Repeat", *SITES[1:])
    for step in sorted(rounds[0].steps[OURS], key=lambda step: -median(times(OURS, step, first))):
        row(": ".join(step), *(milliseconds(times(site, step, part)) for site, part in columns))


def print_goals(rounds):
    def figure(label, goal, ratio):
        """The control is the same figure for the site's copy, as a ratio of the site's."""
        control = spread(ratio(each, CONTROL) / ratio(each, OURS) for each in rounds)
        row(label, spread(ratio(each, OURS) for each in rounds), goal, control)

    heading("Figure", "Ratio", "Goal", "Control")
    figure(
        f"The five slowest taps from a fresh start, over {BASELINE}'s",
        "0.5",
        lambda each, site: each.five_slowest(site) / each.five_slowest(BASELINE),
    )
    figure(
        f"A small paste, CSV and workbook to the preview, over {BASELINE}'s",
        "0.6",
        lambda each, site: each.previews(site) / each.previews(BASELINE),
    )
    for step in REPEATED:
        figure(
            f"{step[0]}: {step[2]}, over Taboo's Got it",
            "1.2",
            lambda each, site, step=step: each.repeated(site, step) / each.repeated(site, GOT_IT),
        )
    figure(
        "Got it, over plain JavaScript",
        "2.5",
        lambda each, site: each.repeated(site, GOT_IT) / each.plain_got_it,
    )
    for other, goal in (("Stock", "0.29"), (BASELINE, "1")):
        figure(
            f"Repeat visit to `data-ready`, over {other}",
            goal,
            lambda each, site, other=other: each.ready[site] / each.ready[other],
        )
    figure(
        "A turn's link to its first card, over the app's own start",
        "1",
        lambda each, site: each.ready[f"{site} link"] / each.ready[site],
    )


def print_start_up(rounds):
    sites = (OURS, BASELINE, "Stock")
    heading("Start-up at full speed", *sites, "Goal")
    row("Repeat visit, ms", *(milliseconds(r.ready[site] for r in rounds) for site in sites), "")
    for part, (label, goal) in enumerate((("before ready", BUDGET), ("in all", WHOLE_BUDGET))):
        sizes = [*(rounds[0].downloads[site][part] for site in sites), goal]
        row(f"First visit {label}, MB of gzip", *(f"{size / 1e6:.2f}" for size in sizes))


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument(
        "--baseline", type=Path, help="a built site; the default is the last release"
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--walk", action="append", choices=WALKS, help="take only these walks")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is busy")
    arguments = parser.parse_args()
    by_cpu, checkouts = arguments.cpu_time, {OURS: ROOT, CONTROL: ROOT}
    if not arguments.baseline:
        checkouts[BASELINE] = baseline.checkout()
    baseline_site = arguments.baseline or checkouts[BASELINE] / "dist"
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        temporary = Path(stack.enter_context(TemporaryDirectory()))
        # A copy, so that a build beside the run changes nothing.
        site = shutil.copytree(arguments.site, temporary / "site")
        folders = {OURS: site, CONTROL: site, "Plain": site, BASELINE: baseline_site}
        # Each is on a port of its own, and so has a storage and a cache of its own.
        servers = {
            name: stack.enter_context(Server(folder, startup.PAGES_CACHING))
            for name, folder in (folders | {"Stock": write_stock_site(temporary)}).items()
        }
        rounds = []
        for number in range(arguments.rounds):
            with startup.fresh_profile(playwright) as context:
                browser = f"Chromium {context.browser.version}, {os.cpu_count()} cores"
                print(f"Round {number + 1} of {arguments.rounds}: {browser}", flush=True)
                if arguments.walk:
                    rounds.append(some_walks(context, servers, arguments.walk, number, by_cpu))
                else:
                    rounds.append(whole_round(context, servers, number, by_cpu))
        print_steps(rounds, by_cpu)
        if not arguments.walk:
            print_goals(rounds)
            print_start_up(rounds)
            with startup.fresh_profile(playwright) as context:
                grown = taps.memory_growth(context, servers[OURS])
            print(f"\nMemory grew by {grown / 1e6:.1f} MB from tap 200 to tap 1,000.")
            command.print_times(checkouts, arguments.rounds)


if __name__ == "__main__":
    main()
