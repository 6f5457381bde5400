"""What must hold after each run. It asks Opalite nothing: it computes, and looks at files."""
import re
import signal
from dataclasses import dataclass
from pathlib import Path

from launch import STEPS, Command, Outcome

CELLS, CELLS_A_STEP, PARTICLES = 24000, 100, 24
STOPPED = 75
KILLED = (-signal.SIGKILL, 128 + signal.SIGKILL)


class Violation(Exception):
    pass


def require(holds: object, what: str) -> None:
    if not holds:
        raise Violation(what)


def answer(deck: int, scale: int) -> int:
    total = deck * (CELLS - 1) * CELLS * (CELLS + 1) // 3
    for step in range(1, STEPS + 1):
        for window in (step, step + 120):
            for cell in range(window * CELLS_A_STEP, (window + 1) * CELLS_A_STEP):
                total += (2 * cell * deck + step * scale) * (cell + 1)
    moved = deck * STEPS * (STEPS + 1) // 2
    return total + sum((i + moved) * (i + 1) for i in range(PARTICLES))


def checkpoints_in(folder: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in folder.glob("checkpoint-*/manifest"))


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def lines_kept(root: Path) -> set[str]:
    """In any log, or in what was put aside from one."""
    paths = [*root.glob("*/log*"), *root.glob("*/*/job/opalite-cut-*/*")]
    return {line for path in paths for line in path.read_text().splitlines()}


def log_of(command: Command) -> list[str]:
    """Without the tags, which differ from run to run."""
    log = command.directory / "log"
    return [line.rsplit(" ", 1)[0] for line in log.read_text().splitlines()] if log.exists() else []


@dataclass
class Computation:
    deck: int
    scale: int
    log_before: list[str] | None  # None once anything else has touched its log
    step: int = 0  # that a restart must reach
    is_finished: bool = False


class Oracle:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.computations: dict[int, Computation] = {}  # by their first runs
        self.owners: dict[Path, int] = {}  # of the shared checkpoints
        self.kept: dict[Path, bytes] = {}  # what no run may change
        self.causes: set[str] = set()  # patterns, of which a failure must have one
        self.may_lack_lines = False
        self.forgets_progress = False  # since a computation goes on in two folders
        self.lines: set[str] = set()
        self.before: dict[Path, bytes] = {}
        self.listed_before: list[Path] = []
        self.log_before: list[str] = []

    def excuse(self, cause: str) -> None:
        self.causes.add(cause)

    def note_loss(self) -> None:
        for each in self.computations.values():
            each.step = 0
            each.log_before = None

    def keep(self, folder: Path) -> None:
        self.kept.update({path: data for path, data in contents(folder).items() if data})

    def let_go(self, path: Path) -> None:
        """The user has removed it, or may have."""
        self.kept = {each: data for each, data in self.kept.items() if not each.is_relative_to(path)}
        self.before = {each: data for each, data in self.before.items() if not each.is_relative_to(path)}
        self.owners = {each: run for each, run in self.owners.items() if not path.is_relative_to(each)}

    def before_run(self, command: Command) -> None:
        self.lines = lines_kept(self.root)
        self.log_before = log_of(command)
        self.listed_before = checkpoints_in(command.folder())
        self.before = {path: data for each in self.listed_before for path, data in contents(each).items()}

    def after_run(self, command: Command, outcome: Outcome) -> None:
        require(outcome.status in (0, 1, STOPPED, *KILLED), f"it ended with {outcome.status}")
        lost = self.lines - lines_kept(self.root)
        require(not lost, f"these lines are gone: {lost}")
        for path, data in self.kept.items():
            require(path.exists() and path.read_bytes() == data, f"{path} is gone or changed")

        began = outcome.numbers("began")
        if outcome.status == 1:
            require(any(re.search(cause, outcome.err) for cause in self.causes), "it failed for no true cause")
        if outcome.status == 1 and not began:
            self.check_unchanged(command)
        self.check_others(command, began[0] if began else None)
        if began:
            self.check_computation(command, outcome, *began)
        elif outcome.status in KILLED:
            self.note_restart_cut_short(command)

    def check_unchanged(self, command: Command) -> None:
        require(log_of(command) == self.log_before, "a refusal changed the log")
        for path, data in self.before.items():
            require(path.exists() and path.read_bytes() == data, f"a refusal changed {path}")

    def note_restart_cut_short(self, command: Command) -> None:
        """Which computation it was, it did not live to say."""
        if log_of(command) != self.log_before or "crs_base_restart" in command.settings:
            self.note_loss()

    def check_others(self, command: Command, own: int | None) -> None:
        for path, owner in list(self.owners.items()):
            if not (path / "manifest").exists():
                require(owner == own or self.computations[owner].is_finished,
                        f"{path} is gone, and was another computation's")
                del self.owners[path]
        if own is not None:
            for path in checkpoints_in(command.folder()):
                if path not in self.listed_before:
                    self.owners[path] = own

    def check_computation(self, command: Command, outcome: Outcome, first_run: int, step: int) -> None:
        if step == 0:
            self.check_fresh_start(command)
            self.computations[first_run] = Computation(command.deck, command.scale, self.log_before)
        own = self.computations[first_run]
        require((own.deck, own.scale) == (command.deck, command.scale), "it resumed another input")
        if {"crs_base_restart", "crs_base_restart_from"} & command.settings.keys():
            own.step = 0
        require(step >= own.step, f"it went back from step {own.step} to {step}")
        for other in self.computations.values():
            if other is not own:
                other.log_before = None
                other.step = 0 if (other.deck, other.scale) == (own.deck, own.scale) else other.step

        saved = (outcome.numbers("saved") or [step])[0]
        is_in_doubt = outcome.status != STOPPED and command.settings.get("crs") == "staged"
        own.step = 0 if self.forgets_progress or outcome.status == 1 else max(step, saved - is_in_doubt)
        own.is_finished = saved == STEPS and outcome.status != STOPPED  # or it may be
        if outcome.status == 0:
            self.check_result(command, outcome, own)
        if own.is_finished:
            own.step = 0
            own.log_before = None

    def check_fresh_start(self, command: Command) -> None:
        if "crs_base_restart" not in command.settings:
            for each in self.computations.values():
                require(not each.step or (each.deck, each.scale) != (command.deck, command.scale),
                        f"it started afresh, with step {each.step} saved")
        for each in self.computations.values():
            if not each.step and not each.is_finished:
                each.log_before = None

    def check_result(self, command: Command, outcome: Outcome, own: Computation) -> None:
        require(outcome.numbers("answer") == [answer(own.deck, own.scale)], "its answer is wrong")
        whole = [f"{own.deck} {own.scale} {step}" for step in range(1, STEPS + 1)]
        log = log_of(command)
        require(self.may_lack_lines or log[-STEPS:] == whole, f"its log is wrong: {log}")
        if own.log_before is not None:
            require(log[:-STEPS] == own.log_before[:max(len(log) - STEPS, 0)], f"its log has extra lines: {log}")
        if "crs_base_keep_finished" not in command.settings and outcome.numbers("saved"):
            require(checkpoints_in(command.folder()), "finish kept no checkpoint")
