"""Who speaks, and through what. A clip is named MEDIUM_SPEAKER_ANYTHING."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Speaker:
    voice: str              # one of flite's
    stretch: float          # above 1 is slower
    effects: str = ""       # for sox


@dataclass(frozen=True)
class Medium:
    rate_hz: int
    effects: str            # for sox, on the voice alone
    band_hz: str            # what passes, of voice and noise alike
    hiss: float = 0         # the noise's level, where the voice's is 1
    crackles_per_s: float = 0
    hum: float = 0
    fading: float = 0       # how deeply the signal comes and goes


SPEAKERS = {
    "alan": Speaker("rms", 1.0),
    "old": Speaker("rms", 1.14, "pitch -130 tremolo 6 14"),
    "dad": Speaker("awb", 1.05, "pitch -80"),
    "tully": Speaker("awb", 1.15, "pitch -330"),
    "news": Speaker("awb", 1.0, "pitch 60"),
    "mum": Speaker("slt", 1.05, "pitch -110"),
    "orde": Speaker("slt", 1.08, "pitch 40"),
    # Playing her back fast shortens the throat as well as raising the pitch.
    "nell": Speaker("slt", 1.42, "speed 1.24 pitch 170"),
}

# Loops of a telephone line on which nobody speaks, and their lengths in seconds.
OPEN_LINES = {"open_line": 6.0}

SQUEEZE = "compand 0.01,0.15 -60,-60,-35,-20,0,-9"

MEDIA = {
    "radio": Medium(8000, f"{SQUEEZE} overdrive 6", "280-3200", 0.045, 7, 0.02, 0.3),
    "phone": Medium(8000, f"equalizer 1700 1q 5 {SQUEEZE} overdrive 4", "340-3300", 0.03, 1, 0.03),
    "tannoy": Medium(16000, "equalizer 1200 2q 7 overdrive 8 gain -6 reverb 55 60 80", "380-4200",
                     0.015, 0.5, 0.04),
    "room": Medium(22050, "reverb 32 60 45", "90-7600"),
    "far": Medium(16000, "pad 0 0.8 reverb 78 45 100 100 25 2", "160-4200"),
}


def casting(clip: str) -> tuple[Medium, Speaker]:
    try:
        medium, speaker, _ = clip.split("_", 2)
        return MEDIA[medium], SPEAKERS[speaker]
    except (KeyError, ValueError):
        raise SystemExit(f"`{clip}` is not named MEDIUM_SPEAKER_ANYTHING, from "
                         f"{', '.join(MEDIA)} and {', '.join(SPEAKERS)}") from None
