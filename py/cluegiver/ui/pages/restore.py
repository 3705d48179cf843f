"""Showing what restoring a backup would do, and doing it when asked."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.storage.restore import Change, RestoreEffect, RestorePlan
from cluegiver.storage.store import StorageError, Store
from cluegiver.text import N_, _
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import error_text, grid, scroller

_EFFECTS = {
    RestoreEffect.ADDED: N_("Added"),
    RestoreEffect.SAME: N_("Already here"),
    # Translators: what restoring does to an item, as are the texts around it.
    RestoreEffect.MERGED: N_("Combined"),
    RestoreEffect.BOTH_KEPT: N_("Both kept"),
    RestoreEffect.REPLACED: N_("Replaced"),
}


class RestoreDialog(Dialog):
    css_class = "wide"

    def __init__(
        self,
        navigator: Navigator,
        store: Store,
        backup_date: int,
        plan: RestorePlan,
        after_restore: Callable[[], Task],
    ) -> None:
        super().__init__(navigator, _("Restore this backup?"))
        self._store, self._backup_date, self._after_restore = store, backup_date, after_restore
        self._plan = plan
        self._error = ""

    async def restore(self) -> None:
        try:
            restoring = self._plan.apply(self._store, self.navigator.device.database)
            await self.navigator.exclusively(restoring)
        except StorageError:
            self._error = _(
                "This device is full, or the browser doesn’t allow saving. Nothing was changed."
            )
            return
        await self._after_restore()

    def body(self) -> Node:
        changes = self._plan.documents + self._plan.database
        replaced = ", ".join(
            each.title for each in changes if each.effect is RestoreEffect.REPLACED
        )
        headings = (_("Item"), _("In the backup"), _("On this device"), _("Result"))
        return [
            scroller(
                self.title,
                h.p[
                    _(
                        "This backup was made on {date}.",
                        date=self.navigator.device.format_date(self._backup_date),
                    )
                ],
                error_text(
                    _(
                        "The backup will replace these on this device: {things}.",
                        things=replaced,
                    )
                )
                if replaced
                else h.p[_("Nothing on this device will be lost.")],
                grid(headings, map(_change_row, changes))
                if changes
                else h.p[_("This backup is empty.")],
                css_class="form",
            ),
            error_text(self._error),
            h.div(".row.end")[
                button(_("Cancel"), self.dismiss, data_focus=True),
                button(_("Restore"), self.restore, css_class="danger" if replaced else "go"),
            ],
        ]


def _change_row(change: Change) -> tuple[str, ...]:
    here = "–" if change.here is None else change.here or "✓"
    return change.title, change.in_file or "✓", here, _(_EFFECTS[change.effect])
