"""Small helpers for calling JavaScript."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js


def as_js(value: object) -> Any:
    """Converts Python lists and dicts to JavaScript arrays and objects."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], object], **options: bool) -> None:
    """Adds a listener for the life of the page. One for each element would leak."""
    target.addEventListener(event, create_proxy(handler), as_js(options))


def call_later(milliseconds: int, action: Callable[[], object]) -> None:
    js.setTimeout(create_once_callable(action), milliseconds)
