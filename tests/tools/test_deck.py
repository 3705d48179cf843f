"""The `cluegiver deck` command."""

import json
import os
import subprocess
import sys

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import export_csv
from cluegiver.tools.cli import main


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("Żółw,wolny,gad\nKot,mysz,mleko\nKot,ogon,futro\n", "utf-8")
    return str(path)


def test_json_and_notes_are_utf_8_whatever_the_locale(deck):
    program = "from cluegiver.tools.cli import main; raise SystemExit(main())"
    result = subprocess.run(
        [sys.executable, "-c", program, "deck", deck, "--json"],
        env={**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert json.loads(result.stdout) == {
        "cards": [
            {"word": "Żółw", "forbidden": ["wolny", "gad"]},
            {"word": "Kot", "forbidden": ["mysz", "mleko"]},
        ]
    }
    assert (
        result.stderr.decode()
        == "Line 3: “Kot” is already in the deck (line 2), so it was skipped.\n"
    )


def test_flags_correct_the_reading(deck, capsys):
    assert main(["deck", deck, "--header", "--word-column", "2", "--forbidden-columns", "3"]) == 0
    summary = capsys.readouterr().out
    assert "Cards: 2\n" in summary
    assert summary.endswith("mysz: mleko\nogon: futro\n")


def test_a_plain_list_is_printed_unfilled_and_named(tmp_path, capsys):
    (path := tmp_path / "words.txt").write_text("passport\nsuitcase\n")
    assert main(["deck", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["cards"] == [
        {"word": w, "forbidden": []} for w in ("passport", "suitcase")
    ]
    assert "plain list" in err


def test_json_has_a_meaning_only_where_there_is_one(tmp_path, capsys):
    (path := tmp_path / "words.txt").write_text("cat\tgato\nowl\ta bird that hunts mice at night\n")
    assert main(["deck", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cards"] == [
        {"word": "cat", "forbidden": ["gato"]},
        {"word": "owl", "forbidden": [], "meaning": "a bird that hunts mice at night"},
    ]


@pytest.mark.parametrize(
    ("flags", "count"), [([], 4), (["--lines-per-card", "2"], 2), (["--no-word-list"], 1)]
)
def test_flags_make_cards_of_a_list(tmp_path, capsys, flags, count):
    (path := tmp_path / "words.txt").write_text("cat\ngato\nowl\nbúho\n", "utf-8")
    assert main(["deck", str(path), *flags]) == 0
    assert f"Cards: {count}\n" in capsys.readouterr().out


def printed_cards(path, capsys, *flags):
    assert main(["deck", str(path), "--json", *flags]) == 0
    return {
        card["word"]: card["forbidden"] for card in json.loads(capsys.readouterr().out)["cards"]
    }


def test_fill_gives_known_words_their_forbidden_words(tmp_path, capsys):
    (path := tmp_path / "words.txt").write_text("a pillow\nzzyzx\nkite: wind, string\nmoon\n")
    cards = printed_cards(path, capsys, "--fill", "en")
    assert (len(cards["a pillow"]), cards["zzyzx"], cards["kite"]) == (5, [], ["wind", "string"])


def test_fill_leaves_an_export_as_it_is(tmp_path, capsys):
    (path := tmp_path / "deck.csv").write_bytes(export_csv([Card("pillow", ())]))
    assert printed_cards(path, capsys, "--fill", "en") == {"pillow": []}


def test_an_installed_command_fills_from_the_site_that_it_carries(tmp_path, capsys, monkeypatch):
    (bank := tmp_path / "decks/word-bank/en.csv").parent.mkdir(parents=True)
    bank.write_text("word,a,b,c\nzzyzx,road,desert,last\n")
    monkeypatch.setattr("cluegiver.tools.deck.BUNDLED_SITE", tmp_path)
    (path := tmp_path / "words.txt").write_text("zzyzx")
    assert printed_cards(path, capsys, "--fill", "en") == {"zzyzx": ["road", "desert", "last"]}


def test_a_refusal_exits_1_with_its_cause(tmp_path, capsys):
    (path := tmp_path / "deck.pdf").write_bytes(b"%PDF-1.4")
    with pytest.raises(SystemExit, match="1"):
        main(["deck", str(path), "--json"])
    out, err = capsys.readouterr()
    assert not out
    assert "PDF" in err
