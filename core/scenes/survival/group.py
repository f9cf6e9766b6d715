"""The menu of group play: a party or a GM table, new or continued. It loads no rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.scenes.survival.parts.form import Field, Form, words
from core.stage import way
from core.survival.state import tables
from core.survival.state.campaign import SEATS_AT
from core.survival.terms import modes, sizes
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Opener, Stage


class Group(Form):
    note_lines = 2

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "GROUP PLAY")

    def fields(self) -> list[Field]:
        stage, save = self.stage, self.stage.save
        fields = []
        if save.campaign[0] and save.campaign[SEATS_AT] > 1:
            fields.append(self._way_back("party", scenes.SurvivalResume))
        if save.table[0]:
            fields.append(self._way_back("table", scenes.TableSession))
        primer = way(Reader, "How to play", words("group.primer"), b"", "Done")
        return fields + [
            Field(words("group.new_party"), push=lambda: stage.open(Setup, True)),
            Field(words("group.new_table"), push=lambda: stage.open(Setup, False)),
            Field(words("group.help"), push=lambda: stage.open(*primer)),
        ]

    def back(self) -> None:
        self.stage.restart(scenes.MainMenu)

    def _way_back(self, game: str, scene: Opener[()]) -> Field:
        return Field(words("group.continue_" + game), push=lambda: self.stage.restart(scene))


class Setup(Form):
    """Asks how many play and, of a party, in which mode."""

    note_lines = 2

    def __init__(self, stage: Stage, party: bool) -> None:
        self._party = party
        self._seats = 2
        self._mode = modes.STANDARD
        super().__init__(stage, "New party" if party else "New GM table")

    def fields(self) -> list[Field]:
        fields = [Field(words("group.seats"), self._seats, self._turn_seats)]
        if self._party:
            text = words("group.mode") + "|" + tables.about(tables.MODES, self._mode)
            fields.append(Field(text, tables.name(tables.MODES, self._mode), self._turn_mode))
        return fields + [Field(words("group.begin"), push=self._begin)]

    def resume(self, agreed: object) -> None:
        super().resume(agreed)
        if agreed and self._party:
            self.stage.restart(scenes.SurvivalResume, self._mode, self._seats)
        elif agreed:
            self.stage.restart(scenes.TableSession, self._seats)

    def _turn_seats(self, step: int) -> None:
        self._seats = min(max(self._seats + step, 2 if self._party else 1), sizes.MOST_SEATS)

    def _turn_mode(self, step: int) -> None:
        self._mode = (self._mode + step) % (modes.NIGHTMARE + 1)

    def _begin(self) -> None:
        save = self.stage.save
        if (save.campaign if self._party else save.table)[0]:
            question = words("replace" if self._party else "group.replace_table")
            self.stage.open(Reader, self.title, question, b"", "Replace it", "Keep it")
        else:
            self.resume(True)
