"""Saving the roster under a name, and switching between several."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.cards.typed import name_key, tidy
from cluegiver.players.documents import GROUPS, MAX_GROUPS, ROSTER, is_same_group
from cluegiver.players.names import MAX_NAME
from cluegiver.storage.store import Store
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.controls import aria_bool, button
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.layouts import ConfirmDialog, field_form
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import scroller


class GroupsDialog(Dialog):
    """`on_switch` is called once the stored roster has been replaced."""

    def __init__(
        self, navigator: Navigator, store: Store, drafts: Store, on_switch: Callable[[], None]
    ) -> None:
        super().__init__(navigator, _("Groups"))
        self._store, self._on_switch = store, on_switch
        self._name = Field("group", drafts=drafts)

    def save(self) -> None:
        name, groups = tidy(self._name.text), self._store.read(GROUPS)
        same = next((each for each in groups if name_key(each) == name_key(name)), None)
        if not name:
            self._name.error = _("Type a name first.")
        elif len(name) > MAX_NAME:
            self._name.error = _("A group’s name can have up to {limit} letters.", limit=MAX_NAME)
        elif same:
            text = _(
                "The players in “{name}” will be replaced by the ones you have now.", name=same
            )
            self._confirm(
                _("Replace this group?"), text, _("Replace"), partial(self._save_as, same)
            )
        elif len(groups) >= MAX_GROUPS:
            self._name.error = _(
                "You can save up to {limit} groups. Delete one first.", limit=MAX_GROUPS
            )
        else:
            self._save_as(name)

    def _save_as(self, name: str) -> None:
        self._store.write(GROUPS, self._store.read(GROUPS) | {name: self._store.read(ROSTER)})
        self._name.set("")
        self.show()

    def switch_to(self, name: str) -> None:
        def switch() -> None:
            self._store.write(ROSTER, groups[name])
            self._on_switch()
            self.navigator.close()

        groups, roster = self._store.read(GROUPS), self._store.read(ROSTER)
        if roster.is_placeholder or any(is_same_group(each, roster) for each in groups.values()):
            switch()
        else:
            text = _(
                "The players and teams you have now are not saved in a group. They will be lost."
            )
            self._confirm(_("Switch to “{name}”?", name=name), text, _("Switch"), switch)

    def delete(self, name: str) -> None:
        def forget() -> None:
            groups = self._store.read(GROUPS)
            self._store.write(GROUPS, {each: groups[each] for each in groups if each != name})
            self.show()

        text = _("“{name}” will be deleted. You can’t undo this.", name=name)
        self._confirm(_("Delete this group?"), text, _("Delete group"), forget)

    def _confirm(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        ConfirmDialog(self.navigator, title, text, (yes, then)).show()

    def body(self) -> Node:
        present = self._store.read(ROSTER)
        groups = [
            h.li[
                button(
                    name,
                    self.switch_to,
                    name,
                    css_class="grow",
                    aria_pressed=aria_bool(is_same_group(each, present)),
                ),
                h.span(".hint")[ngettext("{n} player", "{n} players", len(each.players))],
                button(
                    _("Delete {name}", name=name),
                    self.delete,
                    name,
                    css_class="quiet icon-only",
                    icon_name="trash",
                ),
            ]
            for name, each in self._store.read(GROUPS).items()
        ]
        return scroller(
            _("Groups"),
            h.p[
                _(
                    "Save these players and teams as a group, such as a class, to use them "
                    "again later."
                )
            ],
            field_form(_("Group name"), self._name, _("Save group"), self.save),
            groups and h.ul(".entries")[groups],
            css_class="form",
        )
