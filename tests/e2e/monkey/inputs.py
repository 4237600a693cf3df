"""What the monkey opens and pastes. An input's name is enough to make the same bytes again."""

import functools
import os
import random
import subprocess
from pathlib import Path

from probe import PROGRAMS, TOP

FOLDERS = {
    "examples": TOP / "data/examples",
    "fixtures": TOP / "tests/fixtures",
    "corpus": Path(os.environ.get("SOLVENT_CORPUS", TOP.parent / "shared/corpus")),
}
PICTURE_TYPES = {".png": "image/png", ".jpg": "image/jpeg"}
SUFFIXES = {".txt", ".json", ".solvent", ".asm", *PICTURE_TYPES}
ODD_TEXTS = {
    "empty": "",
    "blank": " \n\n\t",
    "markup": "<b>red</b> &amp;\n<i blue %s\n-\n",
    "scripts": "אדום 青 🧪\n青 🧪 אדום\n🧪 אדום 青\n-\n",
    "number": "99999999999999999999",
    "one-cell": "5",
    "one-row": "123456789" * 40,
    "two-readings": "2,4,1\n3,2,1",
    "route": "R2 D1 R3 U1 R3 D2",
    "no-solution": "red blue\nblue red\n",
    "hidden": "??a;??b;??c;;",
}
ODD_PROGRAMS = {
    "echo": "3,9,4,9,1105,1,0,99,0,0",
    "endless-line": "104,65,1001,20,1,20,1105,1,0",
    "spins": "1105,1,0",
    "faults": "104,1,77,0,0",
}
COLOURS = ["#d03030", "#30b050", "#3070e0", "#e0c020", "#a040c0"]


@functools.cache
def _files(folder: str) -> list[str]:
    paths = (path for path in FOLDERS[folder].rglob("*") if path.suffix in SUFFIXES)
    return sorted(f"{folder}/{path.relative_to(FOLDERS[folder])}" for path in paths)


def pick(dice: random.Random) -> str:
    """The name of some input, good or bad."""
    source = dice.choice([*FOLDERS, "examples", "odd", "program", "map", "level", "picture", "cut"])
    if source in FOLDERS:
        return dice.choice(_files(source) or _files("examples"))
    if source == "odd":
        return f"odd/{dice.choice(list(ODD_TEXTS))}.txt"
    if source == "program":
        odd = [f"odd/{name}.txt" for name in ODD_PROGRAMS]
        return dice.choice(odd + [name for name in _files("examples") if name.endswith(".asm")])
    if source == "cut":
        return f"cut/{dice.randrange(1000)}/{pick(dice)}"
    return f"{source}/{dice.randrange(1000)}{'.png' if source == 'picture' else '.txt'}"


@functools.cache
def read(name: str) -> bytes:
    source, rest = name.split("/", 1)
    if source in FOLDERS:
        path = FOLDERS[source] / rest
        return _cli("assemble", path) if path.suffix == ".asm" else path.read_bytes()
    if source == "odd":
        return (ODD_TEXTS | ODD_PROGRAMS)[Path(rest).stem].encode()
    if source == "cut":
        seed, whole = rest.split("/", 1)
        return _cut(random.Random(seed), read(whole))
    return {"map": _map, "level": _level, "picture": _picture}[source](random.Random(name))


def _cli(*arguments: object) -> bytes:
    command = [str(PROGRAMS / "solvent-cli"), *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def _cut(dice: random.Random, data: bytes) -> bytes:
    """With a piece missing, or something else in its place."""
    start = dice.randint(0, len(data))
    end = dice.choice([start, start + 1, start + 20, len(data)])
    return data[:start] + dice.choice([b"", b"0", b"-1", b"\n", b"?", b"\xff\0"]) + data[end:]


def _map(dice: random.Random) -> bytes:
    width, height = (dice.choice([1, 2, 5, 13, 40, 300]) for _ in range(2))
    return b"\n".join(bytes(dice.choices(b"123456789", k=width)) for _ in range(height))


def _deal(dice: random.Random, colours: list[str], capacity: int) -> list[list[str]]:
    layers = dice.sample(colours * capacity, len(colours) * capacity)
    full = [layers[i:i + capacity] for i in range(0, len(layers), capacity)]
    return full + [[]] * dice.randint(1, 3)


def _level(dice: random.Random) -> bytes:
    bottles = _deal(dice, list("abcdefghijklmnop"[:dice.randint(2, 16)]), dice.randint(2, 6))
    hidden = dice.choice([0, 0, 1])
    return "\n".join(" ".join(["?"] * hidden + b[hidden:]) if b else "-" for b in bottles).encode()


def _picture(dice: random.Random) -> bytes:
    bottles = _deal(dice, COLOURS[:dice.randint(2, len(COLOURS))], 4)
    shapes = []
    for number, layers in enumerate(bottles):
        x = 40 + 80 * number
        for height, colour in enumerate(layers):
            y = 400 - 40 * height
            shapes.append(f"stroke none fill '{colour}' rectangle {x},{y - 40} {x + 46},{y}")
        shapes.append(f"stroke white stroke-width 3 fill none rectangle {x},220 {x + 46},400")
    size = f"{50 + 80 * len(bottles)}x700"
    command = ["convert", "-size", size, "xc:#181828", "-draw", " ".join(shapes), "png:-"]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
