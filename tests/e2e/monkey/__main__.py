"""Runs the monkey, or replays its log. Start it with ./dev monkey.

A run is cut into rounds, each with a new app and an empty home, so that a failure's log is short.
A line of the log is one step. It has three columns, with tabs between: the second at which the step
began, its events with " ; " between, and the title of the window that they went to.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

from monkey.desktop import Desktop
from monkey.player import Player
from monkey.screen import Clipboard, Hands
from monkey.whims import Step, Whims, place
from probe import PROGRAMS, Exited, Timeout

EVENTS_IN_A_ROUND = 1000
LINES_SHOWN = 40
LOGS = PROGRAMS.parent / "monkey"

Script = Callable[[Player], Iterator[Step]]


class Monkey:
    def __init__(self) -> None:
        self.hands = Hands()
        self.clipboard = Clipboard()
        self.desktop = Desktop()
        self.places: Counter[str] = Counter()

    def invent(self, seed: str, n_events: int, player: Player) -> Iterator[Step]:
        dice = random.Random(seed)
        while n_events > 0:
            report = player.look("targets")
            window = report.focus() or report.windows[0]
            whims = Whims(dice, window)
            request = self.desktop.first_request()
            for number, step in enumerate(whims.choose(request) if request else whims.any()):
                if number > 0:
                    player.look()
                yield step
                n_events -= len(step)
                self.places[place(window)] += len(step)
        player.look()
        yield ["quit"]

    def play(self, script: Script, log: Path) -> bool:
        """One round. Only one that fails leaves its log, and what the app printed, behind."""
        output = log.with_suffix(".txt")
        failure = None
        with tempfile.TemporaryDirectory(dir=os.environ["SOLVENT_HEADLESS"]) as home:
            with log.open("w", buffering=1) as lines, output.open("w") as stderr:
                player = Player(
                    Path(home), self.hands, self.clipboard, self.desktop, stderr.fileno()
                )
                try:
                    player.start()
                    began = time.monotonic()
                    for step in script(player):
                        second = f"{time.monotonic() - began:.3f}"
                        print(second, " ; ".join(step), player.shown, sep="\t", file=lines)
                        for event in step:
                            player.do(*event.split())
                except (Exited, Timeout) as error:
                    failure = error
                finally:
                    player.stop()
        if failure:
            printed = output.read_text(errors="replace").splitlines()
            print(f"FAILED: {failure}", *printed[:LINES_SHOWN], sep="\n")
            print(f"All of that: {output}\nAgain: ./dev monkey --replay {log}\n")
        else:
            log.unlink()
            output.unlink()
        return failure is None


def replay(lines: list[str], player: Player) -> Iterator[Step]:
    """Each step waits for the title that it met at first, and for as long as it did at first."""
    last_second = events = None
    on_track = True
    for number, line in enumerate(lines, 1):
        second, events, shown = line.split("\t", 2)
        due = time.monotonic() + float(second) - float(last_second or second)
        if on_track and not player.expect(shown):
            print(f"line {number} met “{shown}” at first, but “{player.shown}” now")
        player.look()
        on_track = player.shown == shown
        time.sleep(max(0, due - time.monotonic()))
        yield events.split(" ; ")
        last_second = second
    if events != "quit":
        yield ["wait 1"]
        player.look()
        yield ["quit"]


def main() -> bool:
    parser = argparse.ArgumentParser(prog="./dev monkey")
    parser.add_argument("seed", nargs="?", type=int, default=random.randrange(1_000_000))
    parser.add_argument("events", nargs="?", type=int, default=5000)
    parser.add_argument("--replay", metavar="LOG", type=Path, help="do what a log says instead")
    options = parser.parse_args()
    if "SOLVENT_HEADLESS" not in os.environ:
        parser.error("the monkey runs only under tests/e2e/headless, never on your own screen")
    LOGS.mkdir(exist_ok=True)
    monkey = Monkey()

    if options.replay:
        lines = options.replay.read_text().splitlines()
        passed = monkey.play(partial(replay, lines), LOGS / f"replay-{os.getpid()}.log")
        print(f"{options.replay}: {'nothing went wrong' if passed else 'failed'}")
        return passed

    began = time.monotonic()
    rounds: list[bool] = []
    for done in range(0, options.events, EVENTS_IN_A_ROUND):
        name = f"{options.seed}-{len(rounds) + 1}"
        size = min(EVENTS_IN_A_ROUND, options.events - done)
        rounds.append(monkey.play(partial(monkey.invent, name, size), LOGS / f"{name}.log"))
    total = monkey.places.total()
    shares = ", ".join(f"{name} {n / total:.0%}" for name, n in monkey.places.most_common())
    print(f"seed {options.seed}: {total} events in {time.monotonic() - began:.0f} s ({shares})")
    print(f"{rounds.count(False)} of {len(rounds)} rounds failed")
    return all(rounds)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
