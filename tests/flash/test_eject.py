"""Each system ejects the board's own drive and no other. The commands are only recorded."""

import json

import pytest

from host_sim.flash import eject

OURS, OTHER = "E6605481DB4A5C2A", "0123456789ABCDEF"


@pytest.fixture
def system(monkeypatch):
    """Become a system on which only the named programs work; return the commands tried."""

    def become(name, outputs):
        tried = []
        monkeypatch.setattr(eject.platform, "system", lambda: name)
        monkeypatch.setattr(eject, "_output", lambda c: tried.append(c) or outputs.get(c[0]))
        return tried

    return become


def disk(name, serial_number, mount):
    partition = {"name": f"{name}1", "mountpoint": mount}
    return {"name": name, "tran": "usb", "serial": serial_number, "children": [partition]}


def volume(root, serial_number):
    root.mkdir()
    (root / "boot_out.txt").write_text(f"Adafruit CircuitPython 10.2.1\nUID:{serial_number}\n")
    return root


def test_linux_tries_the_desktop_and_then_eject(system):
    empty_slot = {"name": "/fake/sdc", "tran": "usb", "serial": OURS}
    disks = [disk("/fake/sdb", OTHER, "/m/A"), empty_slot, disk("/fake/sdd", OURS, "/m/B 1")]
    tried = system("Linux", {"lsblk": json.dumps({"blockdevices": disks}), "eject": b""})
    drive = eject.find(OURS)
    assert drive.eject()
    assert tried[1:] == [["gio", "mount", "--eject", "/m/B 1"], ["eject", "/fake/sdd"]]
    assert drive.step == "run `sudo eject /fake/sdd`"


def test_macos_ejects_the_volume_with_the_boards_serial_number(system, tmp_path, monkeypatch):
    tried = system("Darwin", {"diskutil": b""})
    monkeypatch.setattr(eject, "MAC_VOLUMES", tmp_path)
    volume(tmp_path / "CIRCUITPY", OTHER)
    ours = volume(tmp_path / "CIRCUITPY 1", OURS)
    drive = eject.find(OURS)
    assert drive.eject()
    assert tried == [["diskutil", "eject", str(ours)]]
    assert drive.step == f"run `diskutil eject '{ours}'`"


def test_windows_ejects_the_drive_with_the_boards_serial_number(system, tmp_path, monkeypatch):
    tried = system("Windows", {})
    roots = [tmp_path / "D:", volume(tmp_path / "E:", OTHER), volume(tmp_path / "F:", OURS)]
    monkeypatch.setattr(eject, "WINDOWS_DRIVES", roots)
    drive = eject.find(OURS)
    assert not drive.eject()
    assert "ParseName('F:').InvokeVerb('Eject')" in tried[0][-1]
    assert drive.step == "right-click drive F: in File Explorer and choose Eject"


@pytest.mark.parametrize("name", ["Linux", "Darwin", "Windows"])
def test_another_boards_drive_is_never_ejected(system, tmp_path, monkeypatch, name):
    tried = system(name, {"lsblk": json.dumps({"blockdevices": [disk("/fake/sdb", OTHER, "/m")]})})
    monkeypatch.setattr(eject, "MAC_VOLUMES", tmp_path)
    monkeypatch.setattr(eject, "WINDOWS_DRIVES", [volume(tmp_path / "CIRCUITPY", OTHER)])
    drive = eject.find(OURS)
    assert not drive.eject()
    assert [command for command in tried if command[0] != "lsblk"] == []
    assert "CIRCUITPY" in drive.step
