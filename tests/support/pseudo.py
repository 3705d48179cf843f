"""A pseudo-language, so that tests of the machinery need no translation."""

from functools import cache

from babel.messages.catalog import Catalog

from cluegiver.tools import messages

template = cache(messages.extract)


def marked(text, language):
    return f"⟦{language}{text}⟧"


def pseudo_catalog(translate):
    catalog = Catalog("de", fuzzy=False)
    for message in filter(lambda each: each.id, template()):
        if message.pluralizable:
            string = tuple(map(translate, message.id))
        else:
            string = translate(message.id)
        catalog.add(message.id, string, context=message.context)
    return catalog


def marked_catalog(language):
    return pseudo_catalog(lambda text: marked(text, language))
