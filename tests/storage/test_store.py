import pytest

from cluegiver.storage.codec import INT, Codec, under
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import TooNew
from cluegiver.storage.store import StorageError, StorageFull, Store
from support.device import MemoryStorage

PLAIN = Document("roster", "Players", None, Codec(dict))
# Version 1 counted dozens, and version 2 pairs.
EGGS = Document(
    "eggs",
    "Eggs",
    0,
    under("eggs", INT),
    (lambda old: {"pairs": 6 * old["dozens"]}, lambda old: {"eggs": 2 * old["pairs"]}),
)


@pytest.mark.parametrize("text", ["{oops", "[]", "null", '{"format":99}', "[" * 100_000])
def test_what_cannot_be_read_is_kept_before_it_is_replaced(text):
    storage = MemoryStorage({"roster": text})
    store = Store(storage)
    assert store.read(PLAIN) is None
    assert isinstance(store.damage["roster"].error, TooNew) == ("99" in text)
    store.write(PLAIN, {})
    assert storage.data == {"roster": '{"format":1}', "kept:roster:1": text}


def test_it_is_kept_even_if_nobody_read_it_and_beside_what_was_kept_before():
    storage = MemoryStorage({"roster": "second", "kept:roster:1": "first"})
    Store(storage).write(PLAIN, {})
    assert (storage.data["kept:roster:1"], storage.data["kept:roster:2"]) == ("first", "second")


def test_with_no_space_to_keep_it_damaged_data_is_not_replaced_and_still_goes_into_a_backup():
    storage = MemoryStorage({"roster": "x" * 50})
    storage.capacity = 60
    store = Store(storage)
    store.read(PLAIN)
    store.write(PLAIN, {})
    assert storage.data == {"roster": "x" * 50}
    assert isinstance(store.failure, StorageFull)
    assert store.everything() == {"roster": '{"format":1}', "kept:roster:1": "x" * 50}


def test_a_refused_write_is_held_and_written_once_there_is_space():
    storage = MemoryStorage()
    storage.capacity = 0
    store = Store(storage)
    store.put("a", "first")
    assert (store.get("a"), storage.data) == ("first", {})
    storage.capacity = None
    store.put("b", "second")
    assert (store.failure, storage.data) == (None, {"a": "first", "b": "second"})


@pytest.mark.parametrize(
    "text", ['{"format":1,"dozens":1}', '{"format":2,"pairs":6}', '{"format":3,"eggs":12}']
)
def test_any_version_is_read_through_the_later_migrations_and_written_as_the_latest(text):
    assert EGGS.write(EGGS.read(text)) == '{"format":3,"eggs":12}'


@pytest.mark.parametrize("text", ['{"format":1}', '{"format":1,"dozens":null}', '{"format":0}'])
def test_what_a_migration_trips_over_is_damage(text):
    store = Store(MemoryStorage({"eggs": text}))
    assert (store.read(EGGS), list(store.damage)) == (0, ["eggs"])


def test_several_writes_are_made_together_or_not_at_all():
    storage = MemoryStorage({"a": "old"})
    with pytest.raises(StorageError), Store(storage).write_all_or_none({"a": "new", "b": "new"}):
        raise StorageError
    assert storage.data == {"a": "old"}
