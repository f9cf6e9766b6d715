"""What CircuitPython does between power-on and the program, with a computer attached."""

from types import SimpleNamespace

from host_sim.virtual_board import circuitpython


def run_boot_py(
    source, circuit, profile, drive, has_usb_drive=True, wake_alarm=None, has_alarm=True
):
    """Run boot.py, and then let the computer mount the drive if it may still write to it."""

    def disable_usb_drive():
        if not has_usb_drive:
            raise RuntimeError("Cannot change USB devices now")
        drive.readonly = False

    modules = circuitpython.modules(circuit, profile, bytes)
    modules["storage"] = SimpleNamespace(disable_usb_drive=disable_usb_drive, remount=drive.remount)
    modules["alarm"].wake_alarm = wake_alarm

    def load(name, *_):
        if name == "alarm" and not has_alarm:
            raise ImportError(name)
        return modules[name]

    drive.readonly, drive.held_by_computer = True, False
    try:
        built_in = __builtins__ | {"__import__": load}
        exec(source, {"__builtins__": built_in})
    finally:
        drive.held_by_computer = drive.readonly and has_usb_drive
