"""What the inspector learns from: crops of the vessels of a few scenes, and of decoys."""
import math
from random import choice, gauss, sample, uniform

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

import nets
from cutting import Region, cut, open_scene
from nets import CROP_HEIGHT, CROP_WIDTH, ROWS, Inspector
from scenes.chance import chance, log_uniform
from scenes.labels import Box, Kind, Role, Scene, Vessel

CROPS, MOST_PER_SCENE = 56, 8
ABOVE, BELOW, WIDENING = .36, .1, 1.5  # a crop's margins in vessel heights, and its width in widths
IGNORED = -100  # a class that cross_entropy() passes over
UNMARKED = -1  # the colour of hidden layers that bear no sign
ROW_CENTRES = torch.arange(ROWS) + .5


def region_about(box: Box) -> Region:
    return (box.x - box.width * WIDENING / 2, box.y - box.height * (.5 + ABOVE),
            box.width * WIDENING, box.height * (1 + ABOVE + BELOW))


def choose_vessels(scene: Scene) -> list[Vessel]:
    """Some of the vessels, and a few decoys that are clear of them."""
    count = choice([0, 1, 1, 2]) if scene.vessels else 4
    decoys = sample(scene.decoys, min(len(scene.decoys), count))
    if scene.vessels and chance(.7):
        usual = scene.vessels[0].box
        decoys = [Box(box.x, box.y, usual.width, usual.height) for box in decoys]
    clear = [Vessel(box, Kind.NOTHING) for box in decoys
             if not any(vessel.box.overlaps(box) for vessel in scene.vessels)]
    return sample(scene.vessels, min(len(scene.vessels), MOST_PER_SCENE)) + clear


class Batch:
    def __init__(self, pool: list[Scene]) -> None:
        self.crops = Image.new("RGB", (CROP_WIDTH * CROPS, CROP_HEIGHT))
        # For each crop: its picture, Kind and Piece, and whether it is upside down.
        self.classes: list[tuple[int, int, int, bool]] = []
        self.rooms: list[tuple[float, float]] = []
        # For each slot: its crop, row, height, half width, Role, whether it is hidden, and colour.
        self.slots: list[tuple[float, ...]] = []
        while len(self.classes) < CROPS:
            self.add_scene(choice(pool))

    def add_scene(self, scene: Scene) -> None:
        image, picture = open_scene(scene), len(self.classes)
        if chance(.12):  # a small picture
            shrink = uniform(.45, .8)
            small = int(image.width * shrink), int(image.height * shrink)
            image = image.resize(small, Image.Resampling.BILINEAR).resize(
                image.size, Image.Resampling.BILINEAR)
        # The locator's boxes are a little off, and those of one picture alike; a user's more so.
        rough = 2 if chance(.1) else 1
        lower, wider, taller = gauss(0, .02 * rough), gauss(0, .12), gauss(0, .045 * rough)
        noise, flipped, mirrored = log_uniform(.004, .035), chance(.04), chance(.4)
        for vessel in choose_vessels(scene)[:CROPS - picture]:
            x, y, width, height = vessel.box
            y += (lower + gauss(0, noise) + (ABOVE - BELOW) * flipped) * height
            region = region_about(Box(x + gauss(0, .05 * rough) * width, y,
                                      width * math.exp(wider + gauss(0, .04)),
                                      height * math.exp(taller + gauss(0, noise))))
            crop = cut(image, region, (CROP_WIDTH, CROP_HEIGHT))
            if flipped or mirrored:
                crop = crop.transpose(Image.Transpose.ROTATE_180 if flipped
                                      else Image.Transpose.FLIP_LEFT_RIGHT)
            self.crops.paste(crop, (CROP_WIDTH * len(self.classes), 0))
            self.add_labels(scene, vessel, region, picture, flipped)

    def add_labels(self, scene: Scene, vessel: Vessel, region: Region, picture: int,
                   flipped: bool) -> None:
        _, top, width, height = region
        scale = ROWS / height
        for slot in [] if flipped else vessel.slots:
            colour = UNMARKED if slot.layer is None else max(slot.layer, scene.twins)
            self.slots.append((len(self.classes), (slot.y - top) * scale, slot.height * scale,
                               slot.half_width / width, slot.role,
                               slot.layer is None and scene.marks_hidden, colour))
        self.rooms.append(((vessel.room[0] - top) * scale, (vessel.room[1] - top) * scale))
        self.classes.append((picture, IGNORED if flipped else vessel.kind,
                             scene.piece if vessel.kind == Kind.OPEN and not flipped else IGNORED,
                             flipped))

    def pixels(self) -> Tensor:
        on_side = np.array(self.crops.transpose(Image.Transpose.TRANSPOSE))
        return torch.from_numpy(on_side).view(CROPS, CROP_WIDTH, CROP_HEIGHT, 3)


def surprise(logits: Tensor, target: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, target, reduction="none")


def row_losses(rows: Tensor, slots: Tensor, rooms: Tensor, kinds: Tensor) -> list[Tensor]:
    crop, role = slots[:, 0].long(), slots[:, 4].long()
    centre, pitch, half, _, hidden = slots.T[1:6, :, None]
    spread = (pitch * .17).clamp(min=.9)
    peaks = torch.exp(-(((ROW_CENTRES - centre) / spread) ** 2).clamp(max=40) / 2)
    heat = torch.zeros(CROPS * len(Role), ROWS).index_add_(0, crop * len(Role) + role, peaks)
    heat = heat.view(CROPS, len(Role), ROWS).clamp(1e-6, 1 - 1e-6)
    in_play = ((kinds >= 0) & (kinds <= Kind.COVERED)).float()[:, None]
    missed = (surprise(rows[:, :len(Role)], heat) - surprise(heat.logit(), heat)).sum(1)
    room = (ROW_CENTRES - rooms[:, :1]).add(.5).clamp(0, 1)
    room *= (rooms[:, 1:] - ROW_CENTRES).add(.5).clamp(0, 1)
    near = ((ROW_CENTRES - centre).abs() < pitch * .35).float()
    near, own = near / (near.sum() + 1), rows[crop]
    sizes = ((own[:, nets.LOG_PITCH] - (pitch / 9).log()).abs()
             + (own[:, nets.HALF_WIDTH] - (half * 4 - 1)).abs() / 2)
    return [10 * (missed * in_play).mean(),
            (surprise(rows[:, nets.ROOM], room) * in_play).mean() * 2,
            (surprise(own[:, nets.HIDDEN], hidden.expand_as(near)) * near).sum() * 1.5,
            (sizes * near).sum()]


def colour_loss(colours: Tensor, picture: Tensor, colour: Tensor) -> Tensor:
    """Two pieces of one picture are to be nearer than 7 if they are of one colour, else farther."""
    a, b = torch.nonzero((picture[:, None] == picture[None]).triu(1)).T
    distance = (((colours[a] - colours[b]) ** 2).sum(1) + .01).sqrt()
    same = colour[a] == colour[b]
    near = functional.softplus((distance[same] - 6) / 2) + distance[same] * .03
    far = functional.softplus((9 - distance[~same]) / 2)
    return (near.sum() + far.sum()) / (same.sum() + 1)


def inspector_losses(net: Inspector, pool: list[Scene]) -> Tensor:
    batch = Batch(pool)
    crops, slots = nets.as_input(batch.pixels()), torch.tensor(batch.slots).view(-1, 7)
    picture, kinds, pieces, flipped = torch.tensor(batch.classes).T
    rows, whole, attention = net(crops, picture)
    shown = slots[(slots[:, 5] == 0) & (slots[:, 1] > 1)]
    shown[:, 1] += torch.randn(len(shown)) * .06 * shown[:, 2]
    colours = nets.piece_colours(crops, rows, attention, shown)
    return torch.stack([
        *row_losses(rows, slots, torch.tensor(batch.rooms), kinds),
        functional.cross_entropy(whole[:, :nets.PIECE], kinds, reduction="sum") / CROPS * 1.2,
        functional.cross_entropy(whole[:, nets.PIECE:nets.UPSIDE_DOWN], pieces, reduction="sum")
        / CROPS * .3,
        surprise(whole[:, nets.UPSIDE_DOWN], flipped.float()).mean() * .3,
        colour_loss(colours, picture[shown[:, 0].long()], shown[:, 6]) * .4
        + .0015 * (rows[:, nets.CORRECTION:] ** 2).mean()])
