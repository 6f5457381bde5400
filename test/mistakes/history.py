"""A user who runs one job again and again, and makes mistakes in between."""
import copy
import random
import shutil
from collections.abc import Callable
from pathlib import Path

from launch import STEPS, Command, Outcome, Particles, launch, opalite
from oracle import STOPPED, Oracle, checkpoints_in, require

PLACEMENTS = ["a", "ab", "abc", "aabb", "abcd", "aabbcc"]
ANOTHER_INPUT = r"another computation, since the fields? .*(file:deck|arguments|scale)"
ANOTHER_LOG = r"the protected file .*log "
NOTHING_USABLE = r"no checkpoint is usable|superseded or rejected"


class History:
    def __init__(self, seed: int, solver: Path, root: Path) -> None:
        self.dice = random.Random(seed)
        self.solver = solver
        self.root = root
        self.oracle = Oracle(root)
        self.story: list[str] = []
        self.outcomes: list[Outcome] = []
        self.names = 0
        self.has_purged = False
        self.stopped: Command | None = None  # the last run, if it stopped and nothing has happened since
        self.pinned: list[tuple[Path, int]] = []  # unless a purge may have broken them
        self.has_tags = self.chance(0.5)
        self.habit = Command(root / "work", self.dice.choice(PLACEMENTS), self.chance(0.5),
                             self.dice.choice(list(Particles)), settings=self.some_settings())
        self.habit.directory.mkdir()
        self.next = copy.deepcopy(self.habit)

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def new_name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def some_settings(self) -> dict[str, str]:
        choices = {"crs": ["staged"], "crs_base_keep": ["1", "3"], "crs_base_incremental": ["3", "10"],
                   "crs_base_flush_every": ["1", "3"], "crs_base_keep_every": ["5"],
                   "crs_base_local_dir": [str(self.root / "local")], "redundancy": ["partner", "none"]}
        return {name: self.dice.choice(values) for name, values in choices.items() if self.chance(0.5)}

    def some_checkpoint(self) -> Path | None:
        found = checkpoints_in(self.next.folder())
        return self.dice.choice(found) if found else None

    def start(self, command: Command, variables: dict[str, str],
              meanwhile: Callable[[], None] | None = None) -> Outcome:
        run = self.new_name("")
        self.story.append(f"run {run}: {command} {variables}")
        outcome = launch(self.solver, command, dict(variables, RUN=run, TAG=run if self.has_tags else "-"), meanwhile)
        said = dict.fromkeys(outcome.err.splitlines())
        self.story.append(f"  status {outcome.status}: " + "\n    ".join([" ".join(outcome.out.split()), *said]))
        self.outcomes.append(outcome)
        return outcome

    def run(self, variables: dict[str, str], meanwhile: Callable[[], None] | None = None) -> Outcome:
        command, self.next = self.next, copy.deepcopy(self.habit)
        self.oracle.before_run(command)
        outcome = self.start(command, variables, meanwhile)
        self.oracle.after_run(command, outcome)
        require(outcome.status != 1 or command != self.stopped, "it cannot go on from its own stop")
        self.stopped = command if outcome.status == STOPPED and "crs_base_restart" not in command.settings else None
        return outcome

    def run_disturbed(self) -> None:
        variables = {"KILL_STEP": str(self.dice.choice([0, 1, 1, 2, 2, 3, 4, 6, 9, STEPS + 1])),
                     "KILL_DELAY_US": str(int(2 ** self.dice.uniform(0, 12)))}
        if self.chance(0.3):
            variables = {"STOP_STEP": str(self.dice.randint(1, 6))}
        meanwhile = self.dice.choice([self.second_job, self.purge, self.pin, self.neighbour])
        if "STOP_STEP" in variables and self.chance(0.7):
            variables["PAUSE_STEP"] = str(self.dice.randint(1, int(variables["STOP_STEP"])))
        running = self.next

        def in_the_pause() -> None:
            following, self.next = self.next, running
            self.do(meanwhile)
            self.next = following

        self.run(variables, in_the_pause)

    def do(self, mistake: Callable[[], None]) -> None:
        self.story.append(mistake.__name__)
        self.stopped = None
        mistake()

    def play(self) -> None:
        mistakes = [self.change_input, self.change_ranks, self.change_settings, self.forget_local_dir,
                    self.restart_otherwise, self.lose_nodes, self.purge, self.move_log, self.replace_log,
                    self.accept_log, self.use_archive, self.copy_directory, self.pin, self.reject, self.neighbour]
        for _ in range(self.dice.randint(2, 7)):
            self.run_disturbed()
            for _ in range(self.dice.choice([0, 1, 1, 2])):
                self.do(self.dice.choice(mistakes))

        if self.run({}).status and self.run({}).status:
            self.next.settings["crs_base_restart"] = "never"
            require(self.run({}).status == 0, "there is no way on")
        for folder, number in self.pinned:
            verdict = opalite("verify", folder, number)
            require(verdict.returncode == 0, f"the pinned {number} is not whole: {verdict.stdout}{verdict.stderr}")

    def maybe_for_good(self) -> None:
        if self.chance(0.3):
            self.habit.deck, self.habit.scale, self.habit.nodes = self.next.deck, self.next.scale, self.next.nodes

    def change_input(self) -> None:
        if self.chance(0.5):
            self.next.deck = self.dice.randint(1, 3)
        else:
            self.next.scale = self.dice.randint(1, 3)
        self.maybe_for_good()
        self.oracle.excuse(ANOTHER_INPUT)
        self.oracle.excuse(ANOTHER_LOG)  # which the two computations share

    def change_ranks(self) -> None:
        before, self.next.nodes = self.next.nodes, self.dice.choice(PLACEMENTS)
        self.maybe_for_good()
        self.oracle.excuse(r"was taken by \d+ ranks")
        if self.next.particles == Particles.OWN_ONLY:
            self.oracle.excuse(r'"particles"')
        if "crs_base_local_dir" in self.habit.settings and before != self.next.nodes:
            self.note_loss()

    def change_settings(self) -> None:
        others = self.some_settings()
        for name in ("crs", "crs_base_keep", "crs_base_incremental", "crs_base_flush_every", "redundancy"):
            self.next.settings.pop(name, None)
            if name in others:
                self.next.settings[name] = others[name]

    def forget_local_dir(self) -> None:
        self.next.settings.pop("crs_base_local_dir", None)
        if self.chance(0.3):
            self.next.settings["crs_base_local_dir"] = str(self.root / "mistyped")
        self.oracle.excuse(r"set crs_base_local_dir")

    def restart_otherwise(self) -> None:
        self.next.settings["crs_base_restart"] = self.dice.choice(["never", "require", str(self.dice.randint(1, 9))])
        self.oracle.excuse(r"has no such checkpoint|give only one")
        # One that retention removed just before a kill is still in the index.
        self.oracle.excuse(rf"checkpoint {self.next.settings['crs_base_restart']} cannot be made whole")
        self.oracle.excuse(ANOTHER_LOG)

    def note_loss(self) -> None:
        self.oracle.note_loss()
        self.oracle.excuse(NOTHING_USABLE)

    def lose_nodes(self) -> None:
        for node in self.dice.sample("abcd", self.dice.choice([1, 1, 2, 4])):
            if (self.root / "local" / node).exists():
                shutil.rmtree(self.root / "local" / node)
                self.note_loss()

    def purge(self) -> None:
        gone = self.some_checkpoint()
        if not gone:
            return
        self.oracle.let_go(gone)
        self.pinned.clear()
        self.has_purged = True
        self.oracle.excuse(rf"cannot write .*{gone.name}")  # if its commit was still to be confirmed
        self.note_loss()
        if self.chance(0.5):
            shutil.rmtree(gone, ignore_errors=True)
        else:
            self.dice.choice([*sorted(gone.glob("[rn]*-*")), gone / "manifest"]).unlink(missing_ok=True)

    def move_log(self) -> None:
        log = self.next.directory / "log"
        log.touch()
        log.rename(log.with_name(self.new_name("log.")))
        self.oracle.excuse(ANOTHER_LOG)
        for each in self.oracle.computations.values():
            each.log_before = None

    def replace_log(self) -> None:
        self.move_log()
        name = self.new_name("mine")
        lines = [f"{name}.{i} -\n" for i in range(self.dice.choice([1, 20, 600]))]
        (self.next.directory / "log").write_text("".join(lines))

    def accept_log(self) -> None:
        self.next.settings["crs_base_accept"] = "file:log"
        self.oracle.may_lack_lines = True

    def use_archive(self) -> None:
        archive = self.next.directory / self.new_name("archive")
        if opalite("copy", self.next.folder(), archive / "job").returncode:
            return
        for each in checkpoints_in(archive / "job"):
            self.oracle.keep(each)
        self.next.settings["crs_base_dir"] = archive.name
        if self.chance(0.5):
            self.oracle.keep(archive)
            self.next.settings.update(crs_base_restart_from=archive.name, crs_base_dir=self.new_name("branch"))
        self.oracle.note_loss()
        self.oracle.forgets_progress = True
        self.oracle.excuse(ANOTHER_LOG)

    def copy_directory(self) -> None:
        old, new = self.habit.directory, self.root / self.new_name("work")
        shutil.copytree(old, new)
        self.oracle.keep(old)
        self.habit.directory = self.next.directory = new
        if "crs_base_local_dir" in self.habit.settings:
            self.note_loss()

    def pin(self) -> None:
        pinned = self.some_checkpoint()
        if not pinned:
            return
        number = int(pinned.name.split("-")[1])
        if opalite("pin", self.next.folder(), number).returncode:
            return
        self.oracle.keep(pinned)
        if not self.has_purged:
            self.pinned.append((self.next.folder(), number))

    def reject(self) -> None:
        if opalite("reject", self.next.folder()).returncode == 0:
            self.note_loss()

    def second_job(self) -> None:
        second = copy.deepcopy(self.next)
        second.scale = self.dice.randint(1, 2)
        outcome = self.start(second, {})
        require(outcome.status == 1 and "another job is using" in outcome.err, "a second job was not refused")

    def neighbour(self) -> None:
        """A job of the same name in another directory, on the same nodes."""
        other = copy.deepcopy(self.habit)
        other.directory = self.root / self.new_name("neighbour")
        other.directory.mkdir()
        other.deck = 9
        theirs = Oracle(self.root)
        theirs.before_run(other)
        theirs.after_run(other, self.start(other, {}))
