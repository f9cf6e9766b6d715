"""The screens. One opens another by its name here, as in `stage.open(scenes.Options, True)`.

Such a name may be passed on and compared, and no more: on a board it stands for code that the
stage has yet to load.

dive/, descent/      the dive's screens, and those that the Descent adds
survival/            survival's
title, menu          the way in; `direct` skips it for the simulator, and `link` for the site
options              Settings, with `hardware_test` and `erase`
saved_games          checks each saved game on the way in; `broken_game` tells of one that fails
save_notice          what was wrong with the save at power-on
"""

# ruff: noqa: F401
# mypy: implicit-reexport

from core.scenes.broken_game import BrokenGame
from core.scenes.descent.abandon import Abandon
from core.scenes.descent.best import Best as BestDescents
from core.scenes.descent.depths import Depths
from core.scenes.descent.direct import Direct as DescentDirect
from core.scenes.descent.fork import Fork
from core.scenes.descent.keypad import DescentKeypad
from core.scenes.descent.menu import DescentMenu
from core.scenes.descent.resume import Resume as DescentResume
from core.scenes.descent.shop import Shop
from core.scenes.descent.start import Start as DescentStart
from core.scenes.descent.summary import Summary as DescentSummary
from core.scenes.descent.tally import Tally
from core.scenes.direct import Direct
from core.scenes.dive.after.audit import Audit
from core.scenes.dive.after.debrief import Debrief
from core.scenes.dive.after.ending import Ending as DiveEnding
from core.scenes.dive.after.replay import Replay
from core.scenes.dive.before.briefing import Briefing
from core.scenes.dive.before.keypad import Keypad as DiveKeypad
from core.scenes.dive.before.loadout import Loadout
from core.scenes.dive.before.page import Page as DivePage
from core.scenes.dive.before.roster import Roster as DiveRoster
from core.scenes.dive.before.start import Start as DiveStart
from core.scenes.dive.before.tunnel import Tunnel
from core.scenes.dive.direct import Direct as DiveDirect
from core.scenes.dive.menu import DiveMenu
from core.scenes.dive.play.board import Board
from core.scenes.dive.play.codex import Codex as DiveCodex
from core.scenes.dive.play.lesson import Lesson
from core.scenes.dive.play.pause import Pause as DivePause
from core.scenes.dive.play.school import School
from core.scenes.dive.resume import Resume as DiveResume
from core.scenes.dive.terminal import Terminal as TerminalDive
from core.scenes.erase import Erase
from core.scenes.hardware_test import HardwareTest
from core.scenes.link import Link
from core.scenes.menu import MainMenu
from core.scenes.options import Options
from core.scenes.save_notice import SaveNotice
from core.scenes.survival.check.chance_draw import Reveal
from core.scenes.survival.check.check import CheckScreen
from core.scenes.survival.check.details import Why
from core.scenes.survival.day.encounter import EncounterScreen
from core.scenes.survival.day.encounter_outcome import Aftermath
from core.scenes.survival.day.encounter_trade import Trade
from core.scenes.survival.day.give_up import GiveUp
from core.scenes.survival.day.jack_in import Jack
from core.scenes.survival.day.map import Map
from core.scenes.survival.day.night import Night
from core.scenes.survival.day.place import Place
from core.scenes.survival.day.projects import Base
from core.scenes.survival.day.prompt import Prompt
from core.scenes.survival.day.stash import Stash
from core.scenes.survival.day.terminal import Terminal
from core.scenes.survival.fight.fight import Fight
from core.scenes.survival.fight.more import More
from core.scenes.survival.group import Group
from core.scenes.survival.life.create import Create
from core.scenes.survival.life.death import Death
from core.scenes.survival.life.ending import Ending as SurvivalEnding
from core.scenes.survival.life.starts import Starts
from core.scenes.survival.menu import SurvivalMenu
from core.scenes.survival.parts.explained_list import Codex as ExplainedList
from core.scenes.survival.parts.hint import Hint
from core.scenes.survival.parts.session import Session
from core.scenes.survival.parts.story import Story
from core.scenes.survival.parts.warning import Question
from core.scenes.survival.party.assist import Assist
from core.scenes.survival.party.check import PartyCheck
from core.scenes.survival.party.give import Give
from core.scenes.survival.party.handover import Handover
from core.scenes.survival.party.helpers import Helpers
from core.scenes.survival.party.session import PartySession
from core.scenes.survival.party.turns import Turns
from core.scenes.survival.pause.codex import Index
from core.scenes.survival.pause.goal import Road
from core.scenes.survival.pause.inspect import Look
from core.scenes.survival.pause.item import Item
from core.scenes.survival.pause.legend import Legend
from core.scenes.survival.pause.memorial import Memorial
from core.scenes.survival.pause.pack import Pack
from core.scenes.survival.pause.pause import Pause as SurvivalPause
from core.scenes.survival.pause.sheet import Sheet
from core.scenes.survival.resume import Resume as SurvivalResume
from core.scenes.survival.table.call import Call
from core.scenes.survival.table.home import Home as TableHome
from core.scenes.survival.table.pack import TablePack
from core.scenes.survival.table.read_encounter import Script
from core.scenes.survival.table.seat import Seat
from core.scenes.survival.table.session import TableSession
from core.scenes.survival.table.world import World as TableWorld
from core.scenes.title import Title
