from playwright.sync_api import expect

from support.host import Host


def test_a_backup_brings_back_a_game_after_the_storage_is_deleted(page, server):
    host = Host(page).open(server.url).first_card().tap("Got it")
    word = host.one("word")
    with page.expect_download() as download:
        host.tap("Home", "Settings", "Save a backup")
    page.evaluate("localStorage.clear()")
    host.reload().tap("Settings")
    page.get_by_label("Restore a backup").set_input_files(download.value.path())
    expect(page.get_by_role("dialog")).to_contain_text("Saved game of Midnight Taboo")
    host.tap("Restore", "Resume game: Midnight Taboo, 1–0", "Resume")
    assert host.one("word") == word
