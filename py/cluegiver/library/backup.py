"""Own decks in a backup: which can be read, and what restoring does with each."""

from contextlib import suppress

from cluegiver.library.own_decks import CARDS, INFO, deck_ids_in, dump_deck, load_deck
from cluegiver.storage.document import numbered_names
from cluegiver.storage.restore import Change, RestoreEffect
from cluegiver.text import _, number


def deck_errors(entries: dict[str, str]) -> dict[str, ValueError]:
    """The error of each deck that cannot be read, under the keys of its entries."""
    errors: dict[str, ValueError] = {}
    for deck_id in deck_ids_in(entries):
        try:
            load_deck(deck_id, entries)
        except ValueError as error:
            errors |= dict.fromkeys(entries.keys() & {INFO + deck_id, CARDS + deck_id}, error)
    return errors


def deck_changes(in_file: dict[str, str], here: dict[str, str]) -> list[Change]:
    """No deck is overwritten. One that differs from the device's gets a new id and name."""
    ours, ids = {}, set(deck_ids_in(here))
    for deck_id in deck_ids_in(here):
        with suppress(ValueError):
            ours[deck_id] = load_deck(deck_id, here)
    names = {info.name for info, _cards in ours.values()}
    changes = []
    for deck_id in deck_ids_in(in_file):
        info, cards = load_deck(deck_id, in_file)
        size = number(info.size)
        copies = (
            other
            for other, held in ours.values()
            if held == cards and (other.id.startswith(deck_id) or other.title == info.title)
        )
        if copy := next(copies, None):
            title = info.name
            if copy.name != info.name:
                # Translators: a deck in a backup that has another name on this device.
                title = _("{name} (called “{other}” here)", name=info.name, other=copy.name)
            changes.append(Change(title, size, size, RestoreEffect.SAME, {}, (deck_id, copy.id)))
            continue
        new_id = next(each for each in numbered_names(deck_id, "-") if each not in ids)
        # Lists of guests' words have no title, and may share the name that they are shown by.
        may_share = not info.title and new_id == deck_id
        name = next(
            each for each in numbered_names(info.name, " ") if may_share or each not in names
        )
        new = info._replace(id=new_id, title=info.title if name == info.name else name)
        rivals = (o for o, _cards in ours.values() if o.id == deck_id or o.name == info.name)
        size_here = next((number(rival.size) for rival in rivals if new != info), None)
        effect = RestoreEffect.ADDED if new == info else RestoreEffect.BOTH_KEPT
        writes = dump_deck(new, cards)
        changes.append(Change(info.name, size, size_here, effect, writes, (deck_id, new_id)))
        ids.add(new_id)
        names.add(name)
    return changes
