"""Failures that the user can mend."""


class ToolError(Exception):
    """Shown as a message, without a traceback."""
