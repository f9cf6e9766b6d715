"""A Pico on MicroPython: stand-ins for `machine` and `time`, as strict as the rp2 port."""

from types import SimpleNamespace

from firmware.codes import NOTHING
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.interpreter import Interpreter

USUAL_MISO = ("GP16", "GP8")  # which each SPI block takes unless it is given another
USB_FRAME_NUMBER = 0x50110048


class Pico:
    def __init__(self, profile, circuit=None):
        self.circuit = circuit or Circuit.of(profile)
        self.handlers = {}
        self.functions = {}  # what each pin is switched to
        self.pulled_up = {}
        self.ms_in_light_sleep = 0
        self.has_own_clocks = True  # a light sleep leaves SPI on another
        settings = {}
        exec(profile.source("micropython"), {}, settings)
        pico = self

        class Pin:
            IN, OUT, PULL_UP, PULL_DOWN, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 2, 4, 8

            def __init__(self, name, *mode, **value):
                self.name = name if isinstance(name, str) else f"GP{name}"
                self.number = None if name == "LED" else int(self.name[2:])
                if mode:
                    self.init(*mode, **value)

            def init(self, mode, pull=None, *, value=None):
                pico.functions[self.name] = "output" if mode == Pin.OUT else "input"
                pico.pulled_up[self.name] = pull == Pin.PULL_UP
                if value is not None:
                    self(value)

            def __call__(self, level):
                if pico.functions[self.name] == "output":
                    pico.circuit.drive(self.name, bool(level))

            def off(self):
                self(0)

            def value(self):
                closed = self.name in pico.circuit.pressed
                return int(pico.circuit.level(closed, pico.pulled_up[self.name]))

            def irq(self, handler, trigger, hard):
                pico.handlers[self.name] = lambda: handler(self)

        machine = SimpleNamespace(
            Pin=Pin, I2C=self._i2c, SPI=self._spi, PWM=self._pwm, disable_irq=int, enable_irq=int
        )
        vars(machine).update(lightsleep=self._light_sleep, freq=self._freq, mem32=self)
        time = SimpleNamespace(
            ticks_ms=lambda: self.circuit.ms % 2**30,
            sleep=self.circuit.sleep,
            sleep_ms=lambda ms: self.circuit.sleep(ms / 1000),
        )
        stand_ins = {"machine": machine, "time": time}
        self.interpreter = Interpreter("micropython", stand_ins, {})
        adapter = self.interpreter.load("firmware.micropython.hardware")
        self.hardware = adapter.Hardware(SimpleNamespace(**settings))

    def bring_up(self):
        wiring = self.interpreter.load("firmware.micropython.wiring")
        return self.interpreter.load("firmware.bring_up").bring_up(self.hardware, wiring)

    def toggle(self, pin, *gaps_ms):
        for gap in gaps_ms:
            self.circuit.pressed ^= {pin}
            self.handlers[pin]()
            self.circuit.ms += gap

    def events(self):
        events = iter(self.hardware.key_event, NOTHING)
        return [(self.hardware.keys[event >> 1], event & 1) for event in events]

    def __getitem__(self, address):
        assert address == USB_FRAME_NUMBER
        return self.circuit.ms % 2048 if self.circuit.has_computer else 0

    def _light_sleep(self, ms):
        before = self.circuit.ms
        self.circuit.sleep(ms / 1000)
        self.ms_in_light_sleep += self.circuit.ms - before
        self.has_own_clocks = False

    def _freq(self, hertz=None):
        self.has_own_clocks |= hertz == 125_000_000
        return 125_000_000

    def _i2c(self, block, *, sda, scl, freq):
        if (sda.number % 4, scl.number % 4) != (2 * block, 2 * block + 1):
            raise ValueError("bad SCL pin")

        def writeto(address, data):
            self.circuit.i2c_write(sda.name, scl.name, address, bytes(data), freq)

        return SimpleNamespace(writeto=writeto)

    def _spi(self, block, baudrate, *, sck, mosi):
        if (sck.number & 11, mosi.number & 11) != (8 * block + 2, 8 * block + 3):
            raise ValueError("bad SCK pin")
        self.functions[USUAL_MISO[block]] = "spi"
        return SimpleNamespace(
            write=lambda data: self.circuit.spi_write(sck.name, mosi.name, bytes(data), baudrate)
        )

    def _pwm(self, pin, *, freq, duty_u16):
        self.functions[pin.name] = "pwm"
        note = [freq]

        def set_duty(duty):
            self.circuit.hertz = note[-1] if duty and self.functions[pin.name] == "pwm" else 0

        return SimpleNamespace(freq=note.append, duty_u16=set_duty)
