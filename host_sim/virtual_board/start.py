"""How a game starts: the flags that `run` and `play` share, and a script's words for them."""

import sys
import zlib
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from core import scenes
from core.save.store import Save
from host_sim.descent_tables import codes
from host_sim.dive import notation
from host_sim.profiles import profile_file
from host_sim.profiles.profile import Profile
from host_sim.saves import save_file, summary
from host_sim.situations import request
from host_sim.support import outputs
from host_sim.support.errors import UserError
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.virtual import VirtualBoard


def add_flags(parser: ArgumentParser) -> None:
    """Add the shared flags to a command."""
    parser.add_argument(
        "--board", metavar="B", help=f"{', '.join(profile_file.names())}, or a profile's path"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the game in this file")
    game = parser.add_mutually_exclusive_group()
    game.add_argument("--dive", type=int, metavar="N", help="go straight to this dive")
    game.add_argument("--survival", action="store_true", help="go straight to survival")
    game.add_argument(
        "--descent",
        nargs="?",
        const="",
        metavar="CODE",
        help="go straight to a Descent: a new one, or the one with this code",
    )
    for flag, example in (
        ("--encounter", "this encounter"),
        ("--enemy", "a fight with this enemy"),
    ):
        game.add_argument(
            flag, nargs="+", metavar="NAME", help=f"go straight to {example}, by heading or name"
        )
    parser.add_argument("--depth", type=int, metavar="N", help="a Descent at this depth, from 0")
    parser.add_argument("--row", help="with --dive: this row of cards, such as MMTW")


@dataclass(frozen=True)
class Start:
    """All that decides a game, but for the keys."""

    profile: Profile
    seed: int
    dive: int | None
    row: str | None
    survival: bool
    save_path: Path | None
    scripted_save: bytes | None  # what a recorded game started from
    descent: str | None = None  # the digits of its code, or none of them for a new one
    depth: int = 0

    @classmethod
    def of(cls, flags: Namespace, settings: Mapping[str, str], default_seed: int) -> "Start":
        """Combine the flags with a script's settings. A flag wins."""
        descent = settings.get("descent")
        depth = int(settings["depth"]) if "depth" in settings else None
        if flags.dive is not None or flags.survival or flags.descent is not None:
            dive, row, survival = flags.dive, flags.row, flags.survival
            descent = None if flags.descent is None else flags.descent or descent or ""
            depth = None if flags.descent is None or flags.descent else depth
        else:
            dive = int(settings["dive"]) if "dive" in settings else None
            row = settings.get("row") if flags.row is None else flags.row
            survival = "survival" in settings
        if situation := request.asked_for(flags, settings):
            dive, row, survival, descent, depth = None, flags.row, True, None, None
        depth = depth if flags.depth is None else flags.depth
        if depth is not None:
            descent = descent or ""
        if dive is not None and survival:
            raise UserError("choose a dive or survival, not both")
        if descent is not None and (dive is not None or survival):
            raise UserError("choose a Descent or another game, not both")
        if descent is not None:
            descent, depth = codes.parse(descent, depth)
        _check_dive(dive, row)
        board = settings.get("board", profile_file.DEFAULT) if flags.board is None else flags.board
        seed = int(settings.get("seed", default_seed)) if flags.seed is None else flags.seed
        scripted = _unpack(settings["save"]) if "save" in settings else None
        if scripted is not None and flags.save and flags.save.exists():
            raise UserError(f"--save: the script brings its own save, and {flags.save} exists")
        if situation:
            _check_nothing_is_lost(situation[0], flags.save, scripted)
            scripted = request.save_at(*situation, seed)
        profile = profile_file.load(board)
        outputs.check_place(flags.save, "--save", profile_file.own_path(profile))
        return cls(profile, seed, dive, row, survival, flags.save, scripted, descent, depth or 0)

    def tokens(self) -> list[str]:
        """Spell this start for a script. Call it before play changes the save."""
        board = self.profile.name
        if board == profile_file.CUSTOM:  # the game can tell boards apart only by their buttons
            board = self.profile.stand_in
        tokens = [f"board:{board}", f"seed:{self.seed}"]
        if self.dive is not None:
            tokens.append(f"dive:{self.dive}")
        if self.row is not None:
            tokens.append(f"row:{self.row}")
        if self.survival:
            tokens.append("survival")
        if self.descent is not None:
            tokens += codes.tokens(self.descent, self.depth)
        if self.save_path and self.save_path.is_file():
            with self.save_path.open("rb") as file:
                tokens.append("save:" + zlib.compress(file.read(save_file.SIZE_LIMIT), 9).hex())
        elif self.scripted_save is not None:
            tokens.append("save:" + zlib.compress(self.scripted_save, 9).hex())
        return tokens

    @property
    def scene(self) -> tuple[object, ...]:
        """The arguments for `Stage.start`, or none for the title."""
        scene: tuple[object, ...] = ()
        if self.dive is not None:
            scene = (scenes.Direct, "dive", "", self.dive, (self.row or "").upper())
        elif self.survival:
            scene = (scenes.Direct, "survival")
        elif self.descent is not None:
            scene = (scenes.Direct, "descent", self.descent, self.depth)
        return scene

    @contextmanager
    def board(
        self, survive_crashes: bool = False, circuit: Circuit | None = None
    ) -> Iterator[VirtualBoard]:
        """Power a board on."""
        reservation = save_file.reserved(self.save_path) if self.save_path else nullcontext()
        with reservation, TemporaryDirectory() as folder:
            path = self.save_path or Path(folder, "save")
            if self.scripted_save is not None:
                save_file.write(path, self.scripted_save)
            # With no save to start from, leave behind or restart from, memory is quicker.
            on_disk = self.save_path or path.exists() or survive_crashes
            board = VirtualBoard(
                self.profile,
                seed=self.seed,
                open_save=partial(save_file.open_save, path) if on_disk else Save,
                scene=self.scene,
                circuit=circuit,
                survive_crashes=survive_crashes,
            )
            # The game says this at its title, but a script or a direct start hides that.
            where = self.save_path or "the save"
            if problem := save_file.PROBLEMS.get(board.stage.save.notice):
                print(f"thirdbeat: {where} {problem}", file=sys.stderr)
            for game in summary.facts(board.stage.save)["unreadable"]:
                cause = f"its {game} is damaged"
                print(
                    f"thirdbeat: a game in {where} cannot be continued ({cause})", file=sys.stderr
                )
            yield board


def _check_dive(dive: int | None, row: str | None) -> None:
    if dive is None:
        if row is not None:
            raise UserError("--row needs --dive")
    else:
        chosen = notation.parse_dive(str(dive))
        if row is not None:
            notation.parse_row(chosen, row)


def _check_nothing_is_lost(kind: str, save: Path | None, scripted: bytes | None) -> None:
    if scripted is not None:
        raise UserError(f"--{kind} starts a new game, and the script brings its own save")
    if save and save.exists():
        raise UserError(f"--{kind} starts a new game, and {save} exists: give --save a new file")


def _unpack(text: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        save = unpacker.decompress(bytes.fromhex(text), save_file.SIZE_LIMIT + 1)
    except (ValueError, zlib.error):
        save = b""
    if not unpacker.eof:
        raise UserError("the script's save: line is damaged")
    return save
