"""Finding the board among the serial ports, and explaining a port that will not open."""

import errno
import os

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from host_sim.flash import link, ports
from host_sim.support.errors import UserError

PICO, PROBE, PRINTER = (0x2E8A, 0x0005), (0x2E8A, 0x000C), (0x1A86, 0x7523)


@pytest.fixture
def plug_in(monkeypatch):
    devices = []
    monkeypatch.setattr(ports.list_ports, "comports", lambda: devices)

    def add(name, kind, serial_number=None):
        device = ListPortInfo(name, skip_link_detection=True)
        (device.vid, device.pid), device.serial_number = kind, serial_number
        devices.append(device)

    add("built-in", (None, None))
    return add


def test_one_board_is_found_among_other_devices_and_its_own_data_port(plug_in):
    plug_in("port0", PROBE, "P")
    plug_in("port1", PRINTER)
    plug_in("port10", PICO, "A")
    plug_in("port9", PICO, "A")
    assert ports.resolve(None) == ports.resolve("auto") == "port9"


def test_a_picosystem_is_found_but_no_other_device_under_its_makers_id(plug_in):
    plug_in("port0", (0x16D0, 0x0753))
    plug_in("port1", (0x16D0, 0x08C8))
    assert ports.resolve(None) == "port1"


def test_no_board(plug_in):
    with pytest.raises(
        UserError, match="no board found: wake it with a button, plug it in with a data cable"
    ):
        ports.resolve(None)
    plug_in("port1", PRINTER)
    with pytest.raises(UserError, match="if it is port1, give --port"):
        ports.resolve(None)


def test_two_boards_need_a_choice(plug_in):
    plug_in("port0", PICO, "A")
    plug_in("port1", PICO, "B")
    with pytest.raises(UserError, match=r"2 boards are connected \(port0, port1\).*--port"):
        ports.resolve(None)
    assert ports.resolve("id:B") == ports.resolve("port:port1") == "port1"
    with pytest.raises(UserError, match="no board has the serial number C"):
        ports.resolve("id:C")


def test_a_port_that_another_program_holds_is_busy():
    ours, theirs = os.openpty()
    port = os.ttyname(theirs)
    with serial.Serial(port, exclusive=True), pytest.raises(UserError, match="is busy: close"):
        link.Link(port)
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize(
    ("error", "remedy"),
    [
        (serial.SerialException(errno.EACCES, "denied"), "no permission.*usermod -aG dialout"),
        (serial.SerialException("could not open port: PermissionError(13, 'denied')"), "is busy"),
    ],
)
def test_a_refused_port_gets_its_remedy(monkeypatch, error, remedy):
    def refuse(*arguments, **options):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    with pytest.raises(UserError, match=remedy):
        link.Link("fake")


def test_a_port_that_is_absent_or_misspelt_is_named(tmp_path):
    with pytest.raises(UserError, match=r"no board at .*it's \$\(absent\)"):
        link.Link(str(tmp_path / "it's $(absent)"))
    with pytest.raises(UserError, match="nonsense://x is not a port"):
        link.Link("nonsense://x")


def test_the_prompt_is_tried_again_and_then_given_up_on(pico, monkeypatch):
    failures = [link.TransportError("could not enter raw repl")] * 4
    enter = pico.enter_raw_repl

    def reluctant(soft_reset):
        if failures:
            raise failures.pop()
        enter(soft_reset)

    monkeypatch.setattr(pico, "enter_raw_repl", reluctant)
    with pytest.raises(UserError, match="no Python prompt on fake"):
        link.Link("fake")
    assert link.Link("fake").call("len", "'); text") == 8
