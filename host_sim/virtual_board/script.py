"""Key scripts, as people type them and as `play --record` writes them. See docs/simulator.md."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from host_sim.profiles.profile import SIX_BUTTONS, THREE_BUTTONS
from host_sim.support.errors import UserError, quote

KEYS = tuple(dict.fromkeys(SIX_BUTTONS + THREE_BUTTONS))
SETTINGS = (
    "board",
    "seed",
    "dive",
    "row",
    "survival",
    "descent",
    "depth",
    "encounter",
    "enemy",
    "save",
    "version",
)
MAX_CHARACTERS = 4_000_000
MAX_KEYS = 100_000
MAX_HOURS = 12

_MAX_MS = MAX_HOURS * 3_600_000
_TOKEN = re.compile(r"[^\s,;]+")


class Hold(NamedTuple):
    key: str
    ms: int | None = None  # None is a tap


class Switch(NamedTuple):
    key: str
    pressed: bool


class Wait(NamedTuple):
    ms: int


Step = Hold | Switch | Wait


@dataclass
class Script:
    """How the game starts, as text by the names in SETTINGS, and then what the player does."""

    settings: dict[str, str] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)


def parse(text: str, origin: str) -> Script:
    """Read a whole script, so that a slip is named before anything is played."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"{origin}: a script has at most {MAX_CHARACTERS:,} characters")
    script = Script()
    keys = ms = 0
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        # A byte-order mark can also stand inside files that were joined, or in pasted text.
        for token in _TOKEN.findall(line.replace("\ufeff", "").partition("#")[0]):
            try:
                step = _read(token, script)
                if step is None:
                    continue
                script.steps.append(step)
                keys += isinstance(step, Hold) or (isinstance(step, Switch) and step.pressed)
                ms += 0 if isinstance(step, Switch) else step.ms or 0
                if keys > MAX_KEYS or ms > _MAX_MS:
                    raise ValueError(
                        f"a script has at most {MAX_KEYS:,} keys and {MAX_HOURS} hours"
                    )
            except ValueError as error:
                raise UserError(f"{origin}, line {number}: {quote(token)}: {error}") from None
    return script


def spell(step: Switch | Wait) -> str:
    """Return the token for a step."""
    if isinstance(step, Wait):
        return f"wait:{step.ms}"
    return f"{'press' if step.pressed else 'release'}:{step.key}"


def _read(token: str, script: Script) -> Step | None:
    match token.lower().split(":"):
        case [key] if key in KEYS:
            return Hold(key)
        case ["hold", key, ms]:
            return Hold(_key(key), _ms(ms))
        case ["wait", ms]:
            return Wait(_ms(ms))
        case ["press" | "release" as verb, key]:
            return Switch(_key(key), verb == "press")
        case ["survival" | "descent" as name]:
            value = ""
        case [name, value] if name in SETTINGS and name != "survival" and value:
            if name in ("seed", "dive", "depth") and not re.fullmatch(r"-?[0-9]{1,100}", value):
                raise ValueError(f"{name} takes a whole number")
        case _:
            raise ValueError(f"expected {', '.join(KEYS)}, hold:KEY:MS or wait:MS")
    if script.steps or name in script.settings:
        raise ValueError(f"{name} can be set only once, before the first key")
    # A board may be a path, whose letters keep their case.
    script.settings[name] = token.partition(":")[2] if name == "board" else value
    return None


def _key(word: str) -> str:
    if word not in KEYS:
        raise ValueError(f"the keys are {', '.join(KEYS)}")
    return word


def _ms(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,100}", word):
        raise ValueError("a time is a whole number of milliseconds")
    return int(word)
