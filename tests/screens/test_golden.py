import pytest
from PIL import Image, ImageChops

from host_sim.virtual_board import pictures
from tests.screens import catalogue

SCALE = 4


def difference(golden, drawn):
    """Both pictures, and one in which lost pixels are red and new ones green."""
    golden, drawn = golden.convert("L"), drawn.convert("L")
    overlay = Image.merge("RGB", (golden, drawn, ImageChops.darker(golden, drawn)))
    size = (golden.width * SCALE, golden.height * SCALE)
    panels = {"golden": golden, "drawn": drawn, "lost in red, new in green": overlay}
    return pictures.sheet(
        {name: panel.resize(size, Image.Resampling.NEAREST) for name, panel in panels.items()}
    )


def compare(frames, golden_folder, failure_folder):
    """Return the pictures that were left for frames that differ."""
    left = []
    for name, pixels in frames.items():
        drawn = pictures.image(pixels)
        with Image.open(golden_folder / f"{name}.png") as golden:
            if golden.tobytes() != drawn.tobytes():
                failure_folder.mkdir(parents=True, exist_ok=True)
                left.append(failure_folder / f"{name}.png")
                difference(golden, drawn).save(left[-1])
    return left


@pytest.mark.parametrize("tour", catalogue.TOURS)
def test_screens_match_their_golden_pictures(tour):
    frames = catalogue.screens(tour)
    folder = catalogue.GOLDEN / tour
    assert sorted(frames) == sorted(path.stem for path in folder.glob("*.png"))
    left = compare(frames, folder, catalogue.BUILD / "differences" / tour)
    assert not left, f"look at {', '.join(map(str, left))}; `make golden` accepts the change"


def test_a_changed_screen_leaves_a_picture_of_the_difference(tmp_path):
    pictures.image(b"\x01" + bytes(1023)).save(tmp_path / "dot.png")
    (left,) = compare({"dot": bytes(1023) + b"\x80"}, tmp_path, tmp_path / "failed")
    with Image.open(left) as picture:
        counts = {colour: count for count, colour in picture.getcolors(1000)}
    assert counts[255, 0, 0] == counts[0, 255, 0] == SCALE * SCALE
