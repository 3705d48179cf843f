"""What is typed in a text field."""

from itertools import count

from cluegiver.storage.store import Store

# A longer text is not worth copying to the tab's storage at every key.
LONGEST_KEPT = 100_000

_revisions = count(1)


class Field:
    """Holds a text field's text. Only `set` changes what the page shows; a redraw does not.

    If `drafts`, the tab's storage, is given, the text survives leaving the screen or a reload.
    """

    def __init__(self, name: str, text: str = "", drafts: Store | None = None) -> None:
        self.id = f"field-{name}"
        self.text = (drafts and drafts.get(self.id)) or text
        self.revision = next(_revisions)
        # Why the text was refused. It goes when the text changes.
        self.error = ""
        self._drafts = drafts

    def on_input(self, text: str) -> None:
        self.text, self.error = text, ""
        if self._drafts:
            self._drafts.put(self.id, text if 0 < len(text) <= LONGEST_KEPT else None)

    def set(self, text: str) -> None:
        self.on_input(text)
        self.revision = next(_revisions)
