import pytest

from cluegiver.play.shapes import TooNew
from cluegiver.play.store import StorageFull, Store
from support.device import MemoryStorage


@pytest.mark.parametrize("text", ["{oops", "[]", "null", '{"format":99}', "[" * 100_000])
def test_what_cannot_be_read_is_kept_before_it_is_replaced(text):
    storage = MemoryStorage({"roster": text})
    store = Store(storage)
    assert store.read("roster", dict) is None
    assert isinstance(store.unreadable["roster"], TooNew) == ("99" in text)
    store.write("roster", {})
    assert storage.data == {"roster": '{"format":1}', "kept:roster:1": text}


def test_with_no_room_to_keep_it_damaged_data_is_not_replaced():
    storage = MemoryStorage({"roster": "x" * 50})
    storage.room = 60
    store = Store(storage)
    store.read("roster", dict)
    store.write("roster", {})
    assert storage.data == {"roster": "x" * 50}
    assert isinstance(store.failure, StorageFull)


def test_a_refused_write_is_held_and_written_once_there_is_room():
    storage = MemoryStorage()
    storage.room = 0
    store = Store(storage)
    store.put("a", "first")
    assert (store.get("a"), storage.data) == ("first", {})
    storage.room = None
    store.put("b", "second")
    assert (store.failure, storage.data) == (None, {"a": "first", "b": "second"})
