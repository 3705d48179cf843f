from cluegiver.cards.card import Card
from cluegiver.library.card_memory import MAX_RECENT
from cluegiver.ui.shell.games import GAMES, documents
from support.flows import taboo, turn, untimed
from support.tablet import Tablet


def busy_evening():
    """It ends at home, having used all that stores anything, with a game of each kind saved."""
    tablet = taboo("Ann, Bo, Cy, Di, Zoë, İpek, Gus").tap("More teams", "Ann", "With pictures")
    tablet.tap("Gus", "Guesses only", "Team B").fill("Team name", "Owls").tap("Rename", "Groups")
    tablet.fill("Group name", "Class 4").tap("Save group", "Close", "Decks")
    tablet.select("Language of the cards", "Türkçe").tap("Our words")
    tablet.fill("Words, one on each line", "Çay\nZorp").tap("Add to the game")
    turn(untimed(tablet).select("Game length", "2 rounds").tap("Start game"), "Got it", "Pass")
    tablet.tap("End game", "End now", "Rematch", "Start turn")
    word = tablet.one("word")
    tablet.tap("Got it", "End turn", word, "Hide this card from now on", "Close", "Confirm")
    tablet.tap("Players").add_players("Hal").tap("Done", "End game", "Finish the round")
    tablet.tap("Start turn", "Got it").tap("Taboo!", wait=0).tap("Pass", "Undo", "Home")
    memory = tablet.app.routes.services.library.memory
    for number in range(MAX_RECENT):
        memory.mark_played(Card(str(number), ()))

    tablet.tap("Color Combo", "House rules").fill("Your own house rules", "No food")
    colors = set(tablet.tap("Start game", "Show my colors").all("secret"))
    tablet.tap("Hide and play", *colors, "Guess", "Next", "Show my colors", "Hide and play")
    tablet.tap("3 words", "Home", "Guess the colors", "Don't know", "Home")
    tablet.tap("Five Clues", "Another clue").fill("Your answer", "zzz").tap("Guess", "Home")
    tablet.tap("Fishbowl", "House rules").select("Turn length", "30 seconds")
    tablet.tap("Start game", "Start turn", "Got it", "Foul!", "Home")
    return tablet.tap("Settings").select("Text size", "Large").tap("Back")


def test_the_list_of_documents_has_every_key_that_the_app_writes_and_a_backup_carries_them():
    tablet = busy_evening()
    assert sum(name.startswith("Resume game") for name, _ in tablet.controls()) == len(GAMES)
    assert sorted(tablet.device.storage.data) == sorted(each.key for each in documents())

    other = Tablet().tap("Settings")
    backup = tablet.tap("Settings", "Save a backup").device.downloaded
    other.choose_file("Restore a backup", backup).tap("Restore")
    assert other.device.storage.data == tablet.device.storage.data
    assert other.device.database.data == tablet.device.database.data
