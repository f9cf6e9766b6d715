// The dormant state, in which every clock stands still until a pin wakes the chip. rp2040js lacks it.

const XOSC = 0x40024, DORMANT = 0x08, COMA = 0x636f6d61;
const IO_BANK = 0x40014, FIRST_WAKE_ENABLE = 0x160, WAKE_ENABLE_WORDS = 4;
const PINS_IN_A_WORD = 8, EVENT_BITS = 4;

export class Sleep {
  #enabled = new Uint32Array(WAKE_ENABLE_WORDS);
  #stopped = false;

  constructor(chip) {
    this.gpio = chip.gpio;
    const xosc = chip.peripherals[XOSC], io = chip.peripherals[IO_BANK];
    const writeXosc = xosc.writeUint32.bind(xosc), read = io.readUint32.bind(io), write = io.writeUint32.bind(io);
    const word = (offset) => {
      const index = (offset - FIRST_WAKE_ENABLE) >> 2;
      return index >= 0 && index < WAKE_ENABLE_WORDS ? index : null;
    };
    xosc.writeUint32 = (offset, value) => {
      if (offset === DORMANT && value === COMA) this.#stopped = true;
      else writeXosc(offset, value);
    };
    io.readUint32 = (offset) => (word(offset) === null ? read(offset) : this.#enabled[word(offset)]);
    io.writeUint32 = (offset, value) => {
      if (word(offset) === null) write(offset, value);
      else this.#enabled[word(offset)] = value;
    };
  }

  get isDormant() {
    if (this.#stopped && this.gpio.some((pin) => pin.irqStatus & this.#events(pin.index))) this.#stopped = false;
    return this.#stopped;
  }

  #events(gpio) {
    return (this.#enabled[Math.floor(gpio / PINS_IN_A_WORD)] >>> (EVENT_BITS * (gpio % PINS_IN_A_WORD))) & 0xf;
  }
}
