from playwright.sync_api import expect

from support.tablet import Tablet


def test_a_backup_brings_back_a_game_after_the_storage_is_deleted(at):
    host = at(Tablet()).first_card().tap("Got it")
    word = host.one("word")
    with host.page.expect_download() as download:
        host.tap("Home", "Settings", "Save a backup")
    at(Tablet()).tap("Settings").page.get_by_label("Restore a backup").set_input_files(
        download.value.path()
    )
    expect(host.page.get_by_role("dialog")).to_contain_text("Midnight Taboo")
    host.tap("Restore").on("home").resume_saved_game().tap("Resume")
    assert (host.one("word"), host.scores) == (word, [1, 0])
