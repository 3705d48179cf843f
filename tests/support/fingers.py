"""Real touches, from which the browser makes its own clicks."""


class Fingers:
    def __init__(self, host):
        self._host = host
        self._session = host.page.context.new_cdp_session(host.page)
        self._down = {}

    def spot(self, name):
        box = self._host.button(name).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def press(self, spot, finger=0):
        self._down[finger] = {"id": finger, **spot}
        return self._send("touchStart", list(self._down.values()))

    def slide(self, spot, finger=0):
        self._down[finger] = {"id": finger, **spot}
        return self._send("touchMove", list(self._down.values()))

    def lift(self, finger=0):
        return self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, spot, finger=0, lasting=0.0):
        self.press(spot, finger)
        self._host.wait(lasting)
        return self.lift(finger)

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return self
