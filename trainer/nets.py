"""The two nets. src/core/water/screenshot/locator.c and inspector.c run the same layers, in the
order in which they are made here."""
import torch
from torch import Tensor, nn
from torch.nn import functional

from scenes.labels import Kind, Piece

CELL = 8  # pixels to one of the locator's outputs
CROP_WIDTH, CROP_HEIGHT = 32, 128  # of the inspector's input, which lies on its side
COLUMNS, ROWS = CROP_WIDTH // 2, CROP_HEIGHT // 2
# What the inspector says of each row. The first three go by Role.
STACKED, LIFTED, TAG, HIDDEN, ROOM, LOG_PITCH, HALF_WIDTH, CORRECTION = range(8)
ATTENTION = CORRECTION + 3
# What it says of the whole vessel: its Kind first.
PIECE = len(Kind)
UPSIDE_DOWN = PIECE + len(Piece)

Pair = tuple[int, int]


class Layer(nn.Module):
    """A convolution. A "hidden" one is normalised and rectified, a "first" one only rectified,
    and a "last" one neither."""

    def __init__(self, inputs: int, outputs: int, kernel: Pair = (3, 3), stride: Pair = (1, 1),
                 place: str = "hidden") -> None:
        super().__init__()
        padding = (int(kernel[0] == 3), int(kernel[1] == 3))
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=place != "hidden")
        self.norm = nn.BatchNorm2d(outputs) if place == "hidden" else None
        self.rectified = place != "last"

    def forward(self, x: Tensor) -> Tensor:
        x = self.norm(self.conv(x)) if self.norm else self.conv(x)
        return x.relu_() if self.rectified else x


def halving(inputs: int, outputs: int, place: str = "hidden") -> Layer:
    return Layer(inputs, outputs, stride=(2, 2), place=place)


def along(stride: int = 1) -> Layer:
    return Layer(64, 64, (1, 3), (1, stride))


def join(fine: Tensor, coarse: Tensor) -> Tensor:
    return fine + functional.interpolate(coarse, size=fine.shape[2:])


class Locator(nn.Module):
    """For each cell: whether a vessel's centre is there, its offset, and its log size."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(halving(3, 16, "first"), halving(16, 32), halving(32, 48),
                                  Layer(48, 48))
        self.middle = nn.Sequential(halving(48, 64), Layer(64, 64))
        self.coarse = nn.Sequential(halving(64, 64), Layer(64, 64), Layer(64, 64))
        self.mix = nn.Sequential(Layer(64, 64), Layer(64, 48, (1, 1)))
        self.head = nn.Sequential(Layer(48, 48), Layer(48, 5, (1, 1), place="last"))
        self.head[-1].conv.bias.data = torch.tensor([-4., 0, 0, 0, 0])

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures)
        middle = self.middle(fine)
        middle = self.mix(join(middle, self.coarse(middle)))
        return self.head(join(fine, middle)).float()


class Share(nn.Module):
    """Lets each vessel see, row by row, the mean of all the vessels of its picture."""

    def __init__(self) -> None:
        super().__init__()
        self.tell, self.hear, self.use = Layer(64, 64, (1, 1)), along(), along()

    def forward(self, x: Tensor, averaging: Tensor) -> Tensor:
        told = self.tell(x).permute(0, 2, 3, 1)
        mean = (averaging @ told.flatten(1)).view(told.shape).permute(0, 3, 1, 2)
        return x + self.use(x + self.hear(mean))


class Inspector(nn.Module):
    """Looks at each vessel. Returns what it says of each row, what it says of the vessel, and how
    well each pixel of the half-size crop shows its piece's colour."""

    def __init__(self) -> None:
        super().__init__()
        self.first, self.clarity = halving(3, 16, "first"), Layer(16, 1, (1, 1), place="last")
        self.flatten = nn.Sequential(Layer(16, 32, stride=(2, 1)), Layer(32, 32, stride=(2, 1)),
                                     Layer(32, 48), Layer(48, 64, (4, 1)))
        self.to_half, self.share_half, self.to_quarter = along(2), Share(), along(2)
        self.eighth = nn.Sequential(along(2), along(), along())
        self.mix_quarter, self.share_quarter, self.mix_half = along(), Share(), along()
        self.head = nn.Sequential(along(), Layer(64, ATTENTION + COLUMNS, (1, 1), place="last"))
        self.whole = nn.Sequential(Layer(64, 64, (1, 1), place="first"),
                                   Layer(64, UPSIDE_DOWN + 1, (1, 1), place="last"))
        last = self.head[-1].conv
        last.bias.data = torch.tensor([-2., -5, -5, -2] + [0] * (ATTENTION - ROOM)
                                      + [-abs(k - COLUMNS / 2) / 2 for k in range(COLUMNS)])
        last.weight.data[CORRECTION:] *= .1

    def forward(self, crops: Tensor, picture_of: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        together = (picture_of[:, None] == picture_of[None]).float()
        averaging = together / together.sum(1, keepdim=True)
        first = self.first(crops)
        full = self.flatten(first)
        half = self.share_half(self.to_half(full), averaging)
        quarter = self.to_quarter(half)
        quarter = self.mix_quarter(join(quarter, self.eighth(quarter)))
        quarter = self.share_quarter(quarter, averaging)
        rows = self.head(join(full, self.mix_half(join(half, quarter))))[:, :, 0].float()
        whole = self.whole(quarter.mean((2, 3), keepdim=True)).flatten(1).float()
        return rows[:, :ATTENTION], whole, rows[:, ATTENTION:] + self.clarity(first)[:, 0].float()


def as_input(pixels: Tensor) -> Tensor:
    """From pictures of 8-bit RGB pixels."""
    return pixels.permute(0, 3, 1, 2).bfloat16().sub_(128).div_(64)


def to_lab(rgb: Tensor) -> Tensor:
    """CIELAB, from rows of sRGB between 0 and 1."""
    light = ((rgb.clamp(0, 1) + .055) / 1.055) ** 2.4
    to_xyz = torch.tensor([[.4339, .3762, .1899], [.2126, .7152, .0722], [.0178, .1095, .8727]])
    xyz = (light[:, None] * to_xyz).sum(2)
    x, y, z = torch.where(xyz > .008856, xyz ** (1 / 3), 7.787 * xyz + 16 / 116).T
    return torch.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], 1)


def piece_colours(crops: Tensor, rows: Tensor, attention: Tensor, pieces: Tensor) -> Tensor:
    """The colour of each piece, which is its crop's number, its row and its height in rows: the
    mean of the pixels that the inspector attends to, in a squeezed CIELAB, and then corrected."""
    rgb = crops[:, :, ::2, ::2].contiguous().float() * (64 / 255) + 128 / 255
    by_row = torch.cat([(rgb * attention.softmax(1)[:, None]).sum(2), rows[:, CORRECTION:]], 1)
    crop, centre, pitch = pieces[:, 0].long(), pieces[:, 1:2], pieces[:, 2:3]
    away = (torch.arange(ROWS) + .5 - centre) / pitch
    weights = (attention.logsumexp(1)[crop] - (4 * away) ** 2).softmax(1)
    mean = (by_row[crop] * weights[:, None]).sum(2)
    return to_lab(mean[:, :3]) * torch.tensor([.8, .7, .7]) + mean[:, 3:] * 4
