"""Has solvent-cli read scenes that were not trained on, and counts how it does."""
import io
import json
import random
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PIL import Image

from scenes.labels import Kind, Piece, Scene, Vessel
from scenes.scene import draw_scene

ZOOM = 2
Level = list[list[str]]  # the bottles, and then one more: what lies on each of them


def anonymous(level: Level) -> Level:
    """With the colours numbered in order of appearance."""
    numbers = {name: name for name in ("Empty", "?", "free", "asked")}
    return [[numbers.setdefault(name, str(len(numbers))) for name in names] for names in level]


def drawn_level(vessels: Iterable[Vessel]) -> Level:
    bottles, obstacles = [], []
    for vessel in (vessel for vessel in vessels if vessel.kind <= Kind.COVERED):
        names = ["?" if slot.layer is None else f"colour {slot.layer}" for slot in vessel.slots]
        obstacles.append(names[0] if vessel.kind == Kind.TAGGED
                         else "free" if vessel.kind == Kind.OPEN else "asked")
        bottles.append(["?"] * vessel.capacity if vessel.kind >= Kind.TAGGED
                       else names + ["Empty"] * (vessel.capacity - len(names)))
    return anonymous([*bottles, obstacles])


def read_level(saved: dict[str, Any]) -> Level:
    obstacles = ["free"] * len(saved.get("bottles", []))
    for obstacle in saved.get("obstacles", []):
        for bottle in obstacle["bottles"]:
            obstacles[bottle - 1] = obstacle.get("until", {}).get("colour", "asked")
    return anonymous([*saved.get("bottles", []), obstacles])


def put_askew(image: Image.Image) -> Image.Image:
    """Keystoned, turned by up to 15 degrees, and now and then by quarter turns too."""
    table = tuple(random.randrange(256) for _ in range(3))
    width, height = image.size
    across, down = (random.uniform(0, .1) * side for side in image.size)
    corners = (-across, 0, 0, height, width, height + down, width + across, -down)
    image = image.transform(image.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR,
                            fillcolor=table)
    angle = random.uniform(-15, 15) + random.choice([0, 0, 0, 0, 90, -90])
    return image.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor=table)


def judge(scene: Scene, saved: dict[str, Any]) -> str:
    wanted, held_up = drawn_level(scene.vessels), "doubtful" in saved or "misread" in saved
    right_rule = not saved or "unknown_rule" in saved or saved["rule"] == {
        Piece.LIQUID: "water", Piece.BALL: "ball"}.get(scene.piece)
    if read_level(saved) == wanted and right_rule:
        return "right, held up" if held_up else "right"
    if not saved:
        return "refused"
    return "wrong, held up" if held_up or "unknown_covers" in saved else "wrong, silent"


def group_of(scene: Scene) -> str:
    kinds = {vessel.kind for vessel in scene.vessels}
    if Kind.OPEN not in kinds:
        return "no level"
    if kinds - {Kind.OPEN, Kind.SPARE}:
        return "obstacles"
    if any(slot.layer is None for vessel in scene.vessels for slot in vessel.slots):
        return "hidden layers"
    return {Piece.LIQUID: "liquid", Piece.BALL: "balls", Piece.NUT: "pegs"}[scene.piece]


def evaluate(program: Path, seeds: range, folder: Path) -> None:
    """Every fifth scene is put askew. The pictures that were misread are left in the folder."""
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in seeds:
        scene, path = draw_scene(seed, zoom=ZOOM), folder / f"{seed}.jpg"
        if askew := seed % 5 == 4:
            put_askew(Image.open(io.BytesIO(scene.jpeg))).save(path, quality=90)
        else:
            path.write_bytes(scene.jpeg)
        done = subprocess.run([program, "level", path], capture_output=True, check=False)
        if done.returncode not in (0, 2):
            done.check_returncode()
        outcome = judge(scene, json.loads(done.stdout or "{}"))
        for group in "askew" if askew else group_of(scene), "all":
            outcomes[group][outcome] += 1
        if outcome.startswith("right"):
            path.unlink()
        else:
            print(f"{path}: {outcome}")
    columns = ["right", "right, held up", "wrong, held up", "refused", "wrong, silent"]
    print(f"{'':14}", *(f"{column:>15}" for column in columns))
    for group, counts in sorted(outcomes.items()):
        print(f"{group:14}", *(f"{counts[column]:15}" for column in columns))
