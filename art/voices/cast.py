"""Who speaks, how, and through what. A game's clip is named MEDIUM_SPEAKER_ANYTHING."""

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


@dataclass(frozen=True)
class Actor:
    voice: str              # one of flite's, which gives the accent
    hz: float               # the pitch of quiet speech
    throat: float           # above 1 is a larger man than the voice's own
    stretch: float
    lilt: float             # scales every rise and fall
    breath: float
    effort: float = 0       # added to each delivery's
    rasp: float = 0
    tremor: float = 0       # in semitones
    gasp: float = 0         # the level of a breath snatched before speaking


@dataclass(frozen=True)
class Delivery:
    effort: float           # below 0 for a mutter, and 1 for a shout
    semitones: float        # above the actor's own pitch
    stretch: float
    hold: float             # a further stretch on the main stress
    pause_s: float          # between sentences
    loudness_db: float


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

# One for each profile in kit/profiles.yaml.
ACTORS = {
    "watchman": Actor("awb", 98, 1.03, 1.1, lilt=0.9, breath=0.22, rasp=0.15),
    "verger": Actor("awb", 146, 0.94, 0.98, lilt=1.15, breath=0.35, tremor=0.45, gasp=0.07),
    "sergeant": Actor("rms", 92, 1.02, 0.88, lilt=0.75, breath=0.15, effort=0.3, rasp=0.45),
}

# One for each occasion of a bark.
DELIVERIES = {
    "suspicious": Delivery(0.15, 1.5, 1.0, 1.2, 0.35, -21),
    "search": Delivery(0.35, 3, 1.0, 1.15, 0.3, -20),
    "alert": Delivery(1, 10.5, 1.0, 1.55, 0.12, -15),
    "lost": Delivery(0.3, 2.5, 0.97, 1.2, 0.35, -20),
    "calm": Delivery(-0.2, -0.5, 1.06, 1.1, 0.4, -22),
    "dark": Delivery(0, 0.5, 1.0, 1.2, 0.35, -21),
    "body": Delivery(0.8, 8, 1.0, 1.3, 0.15, -16),
}

# A sentence leans on its last stressed syllable, or on the one this many before it.
EARLY_STRESS = {
    "I heard that.": 1, "I only just lit that.": 1, "Cheap candles again.": 1, "You there!": 1,
    "We are closed, you know.": 2, "Not behind me.": 1, "Are you?": 1, "Run, then.": 1,
    "Only my nerves again.": 1,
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
