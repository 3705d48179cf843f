"""Sounds, synthesised with Web Audio."""

from typing import Any

import js

from cluegiver.ui.kit.device import Sound

# Each note is a wave, its pitch in hertz, its start and its length in seconds, and its volume.
_NOTES: dict[Sound, list[tuple[str, int, float, float, float]]] = {
    "start": [("sine", 523, 0, 0.12, 0.25), ("sine", 784, 0.08, 0.2, 0.25)],
    "point": [("triangle", 880, 0, 0.1, 0.35), ("triangle", 1319, 0.07, 0.25, 0.35)],
    "pass": [("sine", 440, 0, 0.1, 0.3), ("sine", 330, 0.08, 0.18, 0.3)],
    "buzz": [("sawtooth", 110, 0, 0.55, 0.35), ("square", 117, 0, 0.55, 0.2)],
    "tick": [("square", 1500, 0, 0.04, 0.12)],
    "time-up": [("square", 392, 0, 0.3, 0.25), ("square", 392, 0.25, 0.3, 0.25),
                ("sawtooth", 196, 0.5, 1.1, 0.4)],
    "win": [("triangle", 523, 0, 0.2, 0.3), ("triangle", 659, 0.13, 0.2, 0.3),
            ("triangle", 784, 0.26, 0.2, 0.3), ("triangle", 1047, 0.39, 0.8, 0.35)],
}  # fmt: skip


class Synthesiser:
    def __init__(self) -> None:
        self._audio: Any = None

    def wake(self) -> None:
        """Call this within a tap, since WebKit starts no audio at any other time."""
        if self._audio is None and hasattr(js, "AudioContext"):
            if hasattr(js.navigator, "audioSession"):
                # The party's music plays on, at the price of obeying the mute switch.
                js.navigator.audioSession.type = "ambient"
            self._audio = js.AudioContext.new()
        # Safari leaves it "interrupted" after a call or a lock.
        if self._audio and self._audio.state != "running":
            self._audio.resume()

    def play(self, sound: Sound) -> None:
        self.wake()
        audio = self._audio
        if audio is None:
            return
        now = audio.currentTime
        for wave, pitch, start, length, volume in _NOTES[sound]:
            note, gain = audio.createOscillator(), audio.createGain()
            note.type = wave
            note.frequency.value = pitch
            gain.gain.setValueAtTime(volume, now + start)
            gain.gain.exponentialRampToValueAtTime(0.001, now + start + length)
            note.connect(gain).connect(audio.destination)
            note.start(now + start)
            note.stop(now + start + length)
