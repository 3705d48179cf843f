"""Sound, and its switch."""

from cluegiver.settings import SETTINGS
from cluegiver.storage.store import Store
from cluegiver.ui.kit.device import Device, Sound


class SoundPlayer:
    def __init__(self, device: Device, store: Store) -> None:
        self._device, self._store = device, store

    @property
    def on(self) -> bool:
        return self._store.read(SETTINGS).sound

    def play(self, sound: Sound) -> None:
        if self.on:
            self._device.play_sound(sound)

    def toggle_sound(self) -> None:
        self._store.write(SETTINGS, self._store.read(SETTINGS)._replace(sound=not self.on))
        self.play("point")
