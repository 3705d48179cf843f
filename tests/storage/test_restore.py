import pytest

from cluegiver.cards.deck import DeckInfo
from cluegiver.history.document import HISTORY
from cluegiver.history.history import MAX_HIGH_SCORES, MAX_RESULTS, HighScore, History
from cluegiver.library.backup import deck_changes, deck_errors
from cluegiver.library.card_memory import HIDDEN, PLAYED, HiddenCard
from cluegiver.library.own_decks import deck_ids_in, dump_deck, load_deck
from cluegiver.players.documents import GROUPS, ROSTER
from cluegiver.players.roster import Roster
from cluegiver.storage.backup import BackupError, back_up, dump_backup, load_backup
from cluegiver.storage.restore import RestoreEffect, plan_restore
from cluegiver.storage.store import StorageError, Store
from support.device import FakeDevice
from support.history import history_of
from support.taboo import card

DOCUMENTS = [ROSTER, GROUPS, HISTORY, PLAYED, HIDDEN]


def device_with(*stored, decks=()):
    """`stored` holds documents with their values, and `decks` titles with their cards' numbers."""
    device = FakeDevice({document.key: document.write(value) for document, value in stored})
    for number, (title, cards) in enumerate(decks):
        info = DeckInfo(f"own-{number}", title, len(cards))
        device.database.data |= dump_deck(info, [*map(card, cards)])
    return device


def file_of(device):
    store, decks = Store(device.storage), device.database.data
    return dump_backup(back_up(store, DOCUMENTS, decks, deck_errors, 7))


def opened(data, documents=DOCUMENTS):
    return load_backup(data, documents, deck_errors)


def restore(source, onto):
    store = Store(onto.storage)
    backup = opened(file_of(source))
    restoration = plan_restore(
        backup, store, DOCUMENTS, deck_changes(backup.database, onto.database.data)
    )
    onto.spawn(restoration.apply(store, onto.database))
    return [change.effect for change in restoration.documents + restoration.database]


def read(device, document):
    return Store(device.storage).read(document)


def decks_of(device):
    decks = (load_deck(each, device.database.data) for each in deck_ids_in(device.database.data))
    return [(info.name, len(cards)) for info, cards in decks]


def roster_of(*names):
    return Roster().with_newcomers(list(names))


@pytest.mark.parametrize(
    ("there", "here", "decks"),
    [
        ("Lesson", "Week 2", [("Week 2", 3), ("Lesson", 2)]),
        ("Lesson", "Lesson", [("Lesson", 3), ("Lesson 2", 2)]),
        ("", "", [("Our words", 3), ("Our words 2", 2)]),
    ],
)
def test_a_deck_edited_since_is_kept_beside_the_backups_and_only_once(there, here, decks):
    source, device = device_with(decks=[(there, [1, 2])]), device_with(decks=[(here, [1, 2, 3])])
    assert [restore(source, device), restore(source, device)] == [
        [RestoreEffect.BOTH_KEPT],
        [RestoreEffect.SAME],
    ]
    assert decks_of(device) == decks


def test_a_deck_that_cannot_be_read_is_not_overwritten():
    device = device_with(decks=[("Lesson", [1])])
    device.database.data["cards:own-0"] = "{oops"
    before = dict(device.database.data)
    assert restore(device_with(decks=[("Lesson", [1])]), device) == [RestoreEffect.BOTH_KEPT]
    assert device.database.data.items() > before.items()


def test_histories_played_cards_hidden_cards_and_groups_are_merged():
    def holding(n, groups):
        return device_with(
            (GROUPS, groups),
            (HISTORY, history_of(n, first=n)),
            (PLAYED, ("both", f"only {n}")),
            (HIDDEN, (HiddenCard(card(n), ""),)),
        )

    source = holding(1, {"class": roster_of("A"), "Club": roster_of("B")})
    device = holding(2, {"Class": roster_of("C"), "Club": roster_of("B")})
    assert restore(source, device) == [RestoreEffect.MERGED] * 4
    assert restore(source, device) == [RestoreEffect.SAME] * 4
    assert list(read(device, GROUPS)) == ["Class", "Club", "class 2"]
    assert [result.scores[0] for result in read(device, HISTORY).results] == [1, 2]
    assert set(read(device, PLAYED)) == {"both", "only 1", "only 2"}
    assert [each.card for each in read(device, HIDDEN)] == [card(2), card(1)]


def test_two_full_histories_lose_no_game_and_no_high_score_then_or_at_the_next_game():
    def full(first):
        high_scores = tuple(
            HighScore("turn", (60,), f"P{first + n}", 1) for n in range(MAX_HIGH_SCORES)
        )
        return HISTORY, history_of(*[1] * (MAX_RESULTS + 1), first=first)._replace(
            old_high_scores=high_scores
        )

    device = device_with(full(0))
    restore(device_with(full(1000)), device)
    merged = read(device, HISTORY)
    for history in (merged, merged.with_result(history_of(1, first=5000).results[0])):
        assert len(history.results) == 2 * (MAX_RESULTS + 1)
        assert len(history.old_high_scores) == 2 * MAX_HIGH_SCORES


def test_where_only_one_can_stand_the_backups_replaces_it():
    device = device_with((ROSTER, roster_of("A", "B")), (HISTORY, history_of(3)))
    assert restore(device_with((ROSTER, roster_of("C", "D"))), device) == [RestoreEffect.REPLACED]
    assert (read(device, ROSTER), read(device, HISTORY)) == (roster_of("C", "D"), history_of(3))


@pytest.mark.parametrize("text", ["{oops", '{"format":99}'])
def test_unreadable_or_newer_data_on_the_device_is_kept(text):
    device = FakeDevice({"history": text})
    restore(device_with((HISTORY, history_of(3))), device)
    assert (device.storage.data["kept:history:1"], read(device, HISTORY)) == (text, history_of(3))


def test_unreadable_data_travels_in_a_backup_and_overwrites_nothing():
    source = FakeDevice({"history": "{oops", "kept:roster:1": "theirs"})
    source.database.data["cards:own-0"] = "half a deck"
    device = FakeDevice({"kept:roster:1": "ours"})
    restore(source, device)
    assert sorted(device.storage.data.values()) == ["half a deck", "ours", "theirs", "{oops"]
    assert (read(device, HISTORY), device.database.data) == (History(), {})


def test_if_the_decks_cannot_be_written_nothing_is():
    device = device_with((ROSTER, roster_of("A", "B")))
    before, device.database.full = dict(device.storage.data), True
    with pytest.raises(StorageError):
        restore(device_with((ROSTER, roster_of("C")), (PLAYED, ("a",)), decks=[("L", [1])]), device)
    assert device.storage.data == before


def test_a_backup_with_a_document_that_this_release_lacks_is_called_newer():
    with pytest.raises(BackupError, match="newer version"):
        opened(file_of(device_with((PLAYED, ("a",)))), [ROSTER])


def test_a_backup_saved_again_by_an_editor_still_opens():
    data = file_of(device_with((ROSTER, roster_of("Zoë"))))
    assert opened(b"\xef\xbb\xbf" + data + b"\r\n") == opened(data)


def test_two_decks_of_one_name_do_not_become_twins():
    source = device_with(decks=[("Other", [9]), ("Lesson", [1, 2])])
    device = device_with(decks=[("Lesson", [1, 2, 3])])
    restore(source, device)
    assert sorted(decks_of(device)) == [("Lesson", 3), ("Lesson 2", 2), ("Other", 1)]
    assert restore(source, device) == [RestoreEffect.SAME] * 2


def test_a_deck_renamed_since_is_listed_under_both_names():
    there, here = device_with(decks=[("Lesson", [1])]), device_with(decks=[("Week 2", [1])])
    (change,) = deck_changes(there.database.data, here.database.data)
    assert (change.effect, change.title) == (RestoreEffect.SAME, "Lesson (called “Week 2” here)")


def test_what_refers_to_a_deck_follows_it_to_its_new_id():
    source = device_with((HIDDEN, (HiddenCard(card(1), "own-0"),)), decks=[("Lesson", [1, 2])])
    device = device_with(decks=[("Lesson", [3])])
    restore(source, device)
    (hidden,) = read(device, HIDDEN)
    assert load_deck(hidden.deck, device.database.data)[1] == (card(1), card(2))


def test_a_backup_too_large_to_restore_is_not_written(monkeypatch):
    monkeypatch.setattr("cluegiver.storage.backup.MAX_BACKUP_MB", 0)
    with pytest.raises(BackupError, match="No backup was saved"):
        file_of(device_with((PLAYED, ("a",))))


def test_a_meaning_travels_in_a_backup():
    source, device, cards = FakeDevice(), FakeDevice(), (card(1)._replace(meaning="One."), card(2))
    source.database.data = dump_deck(DeckInfo("own-0", "Lesson", 2), cards)
    restore(source, device)
    assert load_deck("own-0", device.database.data)[1] == cards
