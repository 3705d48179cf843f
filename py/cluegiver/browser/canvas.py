"""Turns a `Drawing` into a PNG file."""

from binascii import a2b_base64

import js

from cluegiver.ui.kit.drawing import Box, Drawing

_FONT = "800 {size}px Fraunces, Georgia, serif"


def render_png(drawing: Drawing) -> bytes:
    """It awaits nothing, since a share sheet opens only during the tap that asks for it."""
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = drawing.width, drawing.height
    context = canvas.getContext("2d")
    context.textAlign, context.textBaseline = "center", "middle"
    for shape in drawing.shapes:
        context.fillStyle = shape.color
        if isinstance(shape, Box):
            context.beginPath()
            context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius)
            context.fill()
        else:
            context.font = _FONT.format(size=shape.size)
            width = max(shape.max_width, context.measureText(shape.text).width)
            context.font = _FONT.format(size=shape.size * shape.max_width // width)
            context.fillText(shape.text, shape.x, shape.y)
    return a2b_base64(canvas.toDataURL("image/png").partition(",")[2])
