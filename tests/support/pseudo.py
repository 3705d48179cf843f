"""A pseudo-language, so that tests of the machinery need no translation."""

from functools import cache

from babel.messages.catalog import Catalog

from cluegiver.tools import messages

OPEN, CLOSE = "⟦", "⟧"
template = cache(messages.extract)


def marked(text, tag=""):
    return f"{OPEN}{tag}{text}{CLOSE}"


def pseudo_catalog(tag=""):
    """Every text in brackets, after the tag."""
    catalog = Catalog("de", fuzzy=False)
    for message in filter(lambda each: each.id, template()):
        if message.pluralizable:
            string = tuple(marked(form, tag) for form in message.id)
        else:
            string = marked(message.id, tag)
        catalog.add(message.id, string, context=message.context)
    return catalog
