"""What kind of device this is, and how the app was opened on it."""

import js

# In CSS pixels. The widest phones have 440, and the narrowest tablets 600.
SMALLEST_TABLET_PX = 520


def has_touch_screen() -> bool:
    return bool(js.navigator.maxTouchPoints > 1)


def is_ipad_or_iphone() -> bool:
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    navigator = js.navigator
    is_apple = navigator.platform in ("MacIntel", "iPad", "iPhone") or "iPad" in navigator.userAgent
    return is_apple and has_touch_screen()


def is_phone() -> bool:
    return bool(min(js.screen.width, js.screen.height) < SMALLEST_TABLET_PX)


def is_installed_from_safari() -> bool:
    return bool(getattr(js.navigator, "standalone", False))


def is_installed_on_tablet() -> bool:
    installed_by_touch = js.matchMedia("(display-mode: standalone) and (pointer: coarse)")
    return is_installed_from_safari() or installed_by_touch.matches
