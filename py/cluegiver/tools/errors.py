"""Failures that the user can fix."""


class ToolError(Exception):
    """Shown as a message, without a traceback."""
