"""What is known about a drawn scene. The C code has the same enumerations, in the same order."""
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

Layer = int | None  # a colour's number, or None where it is hidden


class Kind(IntEnum):
    """What stands in a box."""
    OPEN = 0
    HELD = 1  # in ice, or fixed in stone: its contents show
    TAGGED = 2  # under a cover with a coloured tag
    COVERED = 3  # under any other cover
    SPARE = 4
    DIMMED = 5  # behind a dialog
    NOTHING = 6


class Piece(IntEnum):
    LIQUID = 0
    BALL = 1
    NUT = 2


class Role(IntEnum):
    """What a slot holds."""
    STACKED = 0
    LIFTED = 1
    TAG = 2


class Stage(IntEnum):
    """Which scenes a round of training draws. Each adds to the one before."""
    PLAIN = 0
    HARD = 1
    RARE = 2


class Box(NamedTuple):
    """About its centre."""
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        """Whether the other's centre lies in this one."""
        return abs(other.x - self.x) <= self.width * .6 and abs(other.y - self.y) <= self.height / 2


class Slot(NamedTuple):
    y: float  # of its centre
    height: float
    half_width: float
    role: Role
    layer: Layer


@dataclass
class Vessel:
    box: Box
    kind: Kind
    slots: list[Slot] = field(default_factory=list)  # bottom first
    room: tuple[float, float] = (0, 0)  # the top and the bottom of its contents, were it full
    capacity: int = 0


@dataclass
class Scene:
    jpeg: bytes
    vessels: list[Vessel]  # in reading order
    decoys: list[Box]  # places where something that is no vessel stands, or nothing
    piece: Piece
    marks_hidden: bool  # if not, hidden layers look like one more colour
    twins: bool  # colours 0 and 1 differ only by their icons
