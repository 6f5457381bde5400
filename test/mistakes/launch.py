"""One run of solver.c, as a user starts it."""
import os
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path

STEPS = 12
PATIENCE_SECONDS = "60"


class Particles(IntEnum):
    """As `sharing` in solver.c."""
    IN_ARRAY = 0
    SHARED_OUT = 1
    OWN_ONLY = 2


@dataclass
class Command:
    directory: Path
    nodes: str
    identifies: bool
    particles: Particles
    deck: int = 1
    scale: int = 1
    settings: dict[str, str] = field(default_factory=dict)

    def folder(self, setting: str = "crs_base_dir") -> Path:
        return self.directory / self.settings.get(setting, "checkpoints") / "job"


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def numbers(self, word: str) -> list[int]:
        """Those of the last line that starts with it."""
        lines = re.findall(rf"^{word} (.*)$", self.out, re.MULTILINE)
        return [int(each) for each in lines[-1].split()] if lines else []


def launch(solver: Path, command: Command, variables: dict[str, str],
           meanwhile: Callable[[], None] | None = None) -> Outcome:
    """`meanwhile` is called if it pauses."""
    deck = command.directory / "deck"
    if not deck.exists() or deck.read_text() != f"{command.deck}\n":
        deck.write_text(f"{command.deck}\n")
    environment = dict(os.environ, NODES=command.nodes, IDENTIFIES=str(int(command.identifies)),
                       PARTICLES=str(int(command.particles)), **variables)
    environment.update({f"OPALITE_MCA_{name}": value for name, value in command.settings.items()})

    with subprocess.Popen(["timeout", "--foreground", PATIENCE_SECONDS, solver, "deck", str(command.scale)],
                          cwd=command.directory, env=environment, text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdin and process.stdout and process.stderr
        out = ""
        for line in process.stdout:
            out += line
            if line == "paused\n" and meanwhile:
                meanwhile()
                process.stdin.close()
        err = process.stderr.read()
    return Outcome(process.returncode, out, err)


def opalite(*words: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["opalite", "checkpoint", *map(str, words)], text=True, capture_output=True)
