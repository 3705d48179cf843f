"""The catalogs hold every text, in step with the code. `make messages` brings them up to date."""

import gettext
from string import Formatter

import pytest
from babel.messages.plurals import get_plural

from cluegiver.tools import messages
from support.pseudo import pseudo_catalog, template

SOURCE = """
from cluegiver.text import N_, _, ngettext, pgettext

# Translators: a fruit,
# not a color.
FRUIT = pgettext("fruit", "Orange")
TITLE = N_("Decks")

def view(n):
    _(TITLE), _(TITLES["key"])
    # Not for translators.
    _("One " "sentence: {why}", why=str(_("Nested")))
    return f"{_('In an f-string')}", ngettext("{n} card", "{n} cards", n)
"""


def placeholders(text):
    try:
        return {tuple(field[1:]) for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return {("a stray brace",)}


def fault(message, forms):
    count = ("n", "", None)
    english, strings = (
        (message.id, message.string) if message.pluralizable else ([message.id], [message.string])
    )
    if not all(string.strip() for string in strings):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if message.pluralizable and len(strings) != forms:
        return "plural forms"
    for index, string in enumerate(strings):
        wanted, found = placeholders(english[min(index, len(english) - 1)]), placeholders(string)
        if message.pluralizable and index == 0:  # A singular may spell its number out.
            wanted, found = wanted - {count}, found - {count}
        if wanted != found:
            return "placeholders"
    return None


def counts_alike(rule):
    """For each count that a game can reach, the first count that takes the same form."""
    forms = list(map(gettext.c2py(rule), range(1001)))
    return list(map(forms.index, forms))


def faults(catalog):
    wanted = {(each.context, each.id) for each in template() if each.id}
    present = {(each.context, each.id) for each in catalog if each.id}
    found = [("not in the catalog", text) for _context, text in wanted - present]
    found += [("stale", text) for _context, text in present - wanted]
    found += [("stale", each.id) for each in catalog.obsolete.values()]
    found += [
        (what, each.id)
        for each in catalog
        if each.id and (what := fault(each, catalog.num_plurals))
    ]
    alike = counts_alike(catalog.plural_expr)
    if alike != counts_alike(get_plural(catalog.locale).plural_expr):
        found.append(("plural rule", catalog.plural_expr))
    return found


@pytest.mark.parametrize("language", messages.TRANSLATED)
def test_every_text_is_translated(language):
    found = faults(messages.read(language))
    assert not found, f"{len(found)} faults, among them:\n" + "\n".join(map(str, found[:40]))


def test_each_kind_of_fault_is_found():
    catalog = pseudo_catalog(str)
    assert faults(catalog) == []
    plain = [each for each in catalog if each.id and not each.pluralizable and not each.context]
    named = [each for each in plain if "{" in each.id]
    plural = [each for each in catalog if each.pluralizable and "{n}" in each.id[1]]
    catalog["Try again"].string = " "
    catalog["Settings"].flags.add("fuzzy")
    catalog.delete("History")
    catalog.add("Gone", "Weg")
    named[0].string = "None"
    named[1].string += "{other}"
    named[2].string += "{"
    plural[0].string = plural[0].string[:1]
    plural[1].string = tuple(form.replace("{n}", "") for form in plural[1].string)
    catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    assert set(faults(catalog)) == {
        ("missing", "Try again"),
        ("fuzzy", "Settings"),
        ("not in the catalog", "History"),
        ("stale", "Gone"),
        *(("placeholders", each.id) for each in (*named[:3], plural[1])),
        ("plural forms", plural[0].id),
        ("plural rule", "(n > 1)"),
    }


def test_every_way_of_marking_a_text_is_extracted(tmp_path):
    (tmp_path / "room.py").write_text(SOURCE)
    found = [(each.context, each.id, each.auto_comments) for each in messages.extract(tmp_path)]
    assert found[1:] == [
        ("fruit", "Orange", ["Translators: a fruit, not a color."]),
        (None, "Decks", []),
        (None, "One sentence: {why}", []),
        (None, "Nested", []),
        (None, "In an f-string", []),
        (None, ("{n} card", "{n} cards"), []),
    ]


def test_an_update_keeps_translations_guesses_none_and_ignores_moved_lines(tmp_path):
    def update(source):
        (tmp_path / "room.py").write_text(source)
        messages.update(messages.extract(tmp_path), "de", tmp_path)
        return po.read_text("utf-8")

    po = tmp_path / "de.po"
    empty = update('_("Start the game")\n_("Rules")')
    for english, german in (("Start the game", "Spiel starten"), ("Rules", "Regeln")):
        empty = empty.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{german}"')
    po.write_text(empty, "utf-8")
    assert update('\n\n_("Start the game")\n\n_("Rules")') == empty
    changed = update('_("Start the games")\n_("Rules")')
    assert "Regeln" in changed
    assert "Spiel starten" not in changed
