"""Usage: generate.py SOLVER FIRST-SEED COUNT. Plays histories, and tells each that goes wrong."""
import sys
import tempfile
from collections import Counter
from pathlib import Path

from history import History
from oracle import KILLED, STOPPED, Violation

ENDINGS = {0: "finished", 1: "refused", STOPPED: "stopped"} | dict.fromkeys(KILLED, "killed")


def main() -> int:
    solver = Path(sys.argv[1]).resolve()
    first, count = int(sys.argv[2]), int(sys.argv[3])
    tally: Counter[str] = Counter(wrong=0)
    for seed in range(first, first + count):
        with tempfile.TemporaryDirectory() as root:
            history = History(seed, solver, Path(root))
            try:
                history.play()
            except Violation as violation:
                print(*history.story, f"Seed {seed}: {violation}\n", sep="\n", flush=True)
                tally["wrong"] += 1
        tally.update(ENDINGS.get(each.status, "crashed") for each in history.outcomes)
        tally["resumed"] += sum(each.numbers("began")[1:] > [0] for each in history.outcomes)

    print(f"{count} histories:", ", ".join(f"{number} {what}" for what, number in sorted(tally.items())))
    return 1 if tally["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
