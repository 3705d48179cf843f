"""Sounds, synthesised with Web Audio."""

from typing import Any

import js

from cluegiver.ui.device import Sound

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


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    def play(self, sound: Sound) -> None:
        if self._audio is None:
            if not hasattr(js, "AudioContext"):
                return
            if hasattr(js.navigator, "audioSession"):
                # Otherwise an iPad's mute switch silences the buzzer.
                js.navigator.audioSession.type = "playback"
            self._audio = js.AudioContext.new()
        audio = self._audio
        # Safari leaves it "interrupted" after a call or a lock.
        if audio.state != "running":
            audio.resume()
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
