"""The file of weights that Solvent compiles in. src/core/water/screenshot/net.c reads it.

It is a list of 16-bit little-endian values. Each layer has seven integers: its inputs, outputs,
kernel height and width, stride down and across, and whether it is rectified. Half-precision floats
follow: a bias for each output, and the weights by kernel row, kernel column, input and output.
"""
from pathlib import Path

import numpy as np
import torch
from torch import nn

from nets import Layer


def encode(layer: Layer) -> bytes:
    """With its normalisation folded in."""
    conv = layer.conv
    if layer.norm:
        conv = torch.nn.utils.fuse_conv_bn_eval(conv, layer.norm)
    shape = [conv.in_channels, conv.out_channels, *conv.kernel_size, *conv.stride, layer.rectified]
    numbers = torch.cat([conv.bias, conv.weight.permute(2, 3, 1, 0).flatten()]).detach()
    return bytes(np.array(shape, "<u2").tobytes() + numbers.numpy().astype("<f2").tobytes())


def write_weights(nets: nn.Module, path: Path) -> None:
    layers = [module for module in nets.eval().modules() if isinstance(module, Layer)]
    path.write_bytes(b"".join(map(encode, layers)))
