"""A contact sheet of scenes, with some of their labels, for looking at what is trained on."""
import io
from pathlib import Path

from PIL import Image, ImageDraw

from scenes.labels import Kind
from scenes.scene import draw_scene

ACROSS, DOWN, SIZE = 7, 5, 280


def write_sheet(first_seed: int, path: Path) -> None:
    sheet = Image.new("RGB", (ACROSS * SIZE, DOWN * SIZE))
    for k in range(ACROSS * DOWN):
        scene = draw_scene(first_seed + k)
        image = Image.open(io.BytesIO(scene.jpeg))
        draw = ImageDraw.Draw(image)
        for number, vessel in enumerate(scene.vessels):
            x, y, width, height = vessel.box
            if vessel.kind != Kind.OPEN:
                draw.text((x, y + height / 2), vessel.kind.name, "red", anchor="mt")
            if number == 0:
                draw.rectangle((x - width / 2, y - height / 2, x + width / 2, y + height / 2), None,
                               "red")
                for slot in vessel.slots:
                    draw.line((x - slot.half_width, slot.y, x + slot.half_width, slot.y), "black")
        image.thumbnail((SIZE - 2, SIZE - 2))
        sheet.paste(image, (k % ACROSS * SIZE, k // ACROSS * SIZE))
    sheet.save(path)
