"""The title: three cards count out a bar, and the third turns over."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes, sounds
from core.gfx import icons
from core.gfx.canvas import CENTRE, WIDTH
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_STEP_MS: Final = b"\xf0\xb4\x3c"  # beat one, beat two, the card on its edge
_CARDS_X: Final = 69
_CARD_PITCH: Final = 20


class Title(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.step = 0
        stage.play(sounds.THEME)
        stage.after(_STEP_MS[0])

    def tick(self) -> None:
        self.step += 1
        if self.step < len(_STEP_MS):
            self.stage.after(_STEP_MS[self.step])

    def press(self, button: int) -> None:
        self.stage.switch(scenes.SaveNotice if self.stage.save.notice else scenes.MainMenu)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(assets.blob("title.logo"), 0, 0)
        for beat in range(3):
            x = _CARDS_X + beat * _CARD_PITCH
            turned = max(0, self.step - 1) if beat == 2 else 0
            canvas.blit(assets.blob("title.card", turned), x, 8)
            if beat <= self.step:
                canvas.text(icons.DIAMOND if beat == 2 else icons.DISC, x + 6, 32)
        canvas.text("Press " + icons.BUTTON_A, WIDTH // 2, 48, CENTRE)
        if self.stage.three_buttons:
            holds = f"Hold {icons.BUTTON_A} for {icons.BUTTON_B}"
            if self.stage.two_buttons:
                holds += f", {icons.RIGHT} for {icons.LEFT}"
            canvas.text(holds, WIDTH // 2, 56, CENTRE)
