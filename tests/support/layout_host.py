"""A `Host` that also checks each screen's layout at every size, and runs axe-core on it."""

from contextlib import contextmanager
from pathlib import Path

from support.device import ROOT
from support.host import Host

PHONES = [(360, 640), (667, 375)]
TABLETS = [(820, 1180), (1366, 1024), (1024, 768)]
SIZES = PHONES + TABLETS
ALL_IN_SIGHT = "list => list.scrollHeight <= list.clientHeight + 4"
EDGES = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom];
}"""
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
# The page's clock may stand still, and axe-core needs one that runs.
WITH_REAL_TIMERS = """() => {{
  const setTimeout = (action, delay) => void scheduler.postTask(action, {{ delay }});
  {}
}}"""
# Drawing pixels in software would take a third of the run. The layout is the same without it.
SKIP_PAINTING = """{
  const sheet = new CSSStyleSheet({ media: "screen" });
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""
SET_PAINTING = "on => document.adoptedStyleSheets.forEach((sheet) => (sheet.disabled = on))"
VIOLATIONS = """async () => {
  // axe-core judges no contrast under an overlay or on a gradient.
  // The color is the sky's lightest.
  const plain = new CSSStyleSheet();
  plain.replaceSync("#effects, .confetti { display: none } body { background: #4a2668 }");
  document.adoptedStyleSheets.push(plain);
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
  document.adoptedStyleSheets.pop();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def overlaps(places, other_places):
    """Returns the sizes at which two results of `LayoutHost.places` overlap."""

    def overlap(one, other):
        return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))

    return [size for size in SIZES if overlap(places[size], other_places[size])]


class LayoutHost(Host):
    def __init__(self, page, faults):
        super().__init__(page)
        self.faults = faults

    def check_layout(self, screen, sizes=SIZES, *, axe=True):
        """Add the faults of the screen, or of the dialog over it, to `faults`."""
        page = self.on(screen).wait(1).page
        before = page.viewport_size
        for width, height in sizes:
            self.resize(width, height)
            self.faults += [
                f"{screen} at {width}x{height}: {it}" for it in page.evaluate(LAYOUT_FAULTS)
            ]
        self.resize(**before)
        if axe:
            if page.evaluate("typeof axe") == "undefined":
                page.evaluate(WITH_REAL_TIMERS.format(AXE.read_text(encoding="utf-8")))
            with self.painted():  # Or axe-core would not check the contrast.
                self.faults += [f"{screen}: {fault}" for fault in page.evaluate(VIOLATIONS)]
        return self

    def places(self, name):
        """Returns a button's left, top, right and bottom at each size."""
        button = self.button(name).element_handle()
        return {size: self.resize(*size) and button.evaluate(EDGES) for size in SIZES}

    @contextmanager
    def painted(self):
        """Undoes `SKIP_PAINTING` for a while."""
        self.page.evaluate(SET_PAINTING, arg=True)
        yield
        self.page.evaluate(SET_PAINTING, arg=False)

    def screenshot(self, **options):
        with self.painted():
            return self.page.screenshot(**options)
