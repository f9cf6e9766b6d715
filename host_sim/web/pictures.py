"""The site's icons, and the picture beside a link to it, all cut from the title."""

from io import BytesIO

from PIL import Image, ImageOps

from host_sim.virtual_board.virtual import VirtualBoard

PREVIEW = "preview.png"
_LIT = (226, 242, 255)
_TURNED_CARD = (109, 8, 126, 32)
_ABOVE_THE_PROMPT = (0, 0, 128, 46)


def files() -> dict[str, bytes]:
    board = VirtualBoard()
    board.play("wait:1000")  # until the third card has turned
    title = board.picture()
    card = title.crop(_TURNED_CARD)
    # A phone may cut an icon down to a circle of four fifths of its width.
    return {
        "icon-192.png": _centred(card, 5, (192, 192)),
        "icon-512.png": _centred(card, 13, (512, 512)),
        PREVIEW: _centred(title.crop(_ABOVE_THE_PROMPT), 8, (1200, 630)),
    }


def _centred(part: Image.Image, scale: int, size: tuple[int, int]) -> bytes:
    large = ImageOps.scale(part.convert("L"), scale, Image.Resampling.NEAREST)
    picture = Image.new("L", size)
    picture.paste(large, ((size[0] - large.width) // 2, (size[1] - large.height) // 2))
    file = BytesIO()
    ImageOps.colorize(picture, "black", _LIT).save(file, "PNG")
    return file.getvalue()
