// Skips the time that firmware spends asking a clock or a bus, again and again, whether it is done.

const TIMER = 0x40054, I2C = [0x40044, 0x40048], SPI = [0x4003c, 0x40040], DMA = 0x50000;
const LONGEST_GAP_NANOS = 3000; // between two reads of one wait: too short for a line of Python
const READS_THAT_MAKE_A_WAIT = 12;
const LONGEST_SKIP_NANOS = 100_000; // so a wait for the clock ends at most this late

export class Polling {
  #reads = 0;
  #since = 0;
  #lastRead = 0;
  #asked = false;

  constructor(chip) {
    this.clock = chip.clock;
    for (const key of [TIMER, ...I2C, ...SPI, DMA]) {
      const peripheral = chip.peripherals[key];
      const read = peripheral.readUint32.bind(peripheral), write = peripheral.writeUint32.bind(peripheral);
      peripheral.readUint32 = (offset) => {
        this.#noteRead();
        return read(offset);
      };
      peripheral.writeUint32 = (offset, value) => {
        this.#reads = 0;
        write(offset, value);
      };
    }
  }

  // Call after an instruction. It never skips past an alarm, since only those change a bus.
  skip() {
    if (!this.#asked) return;
    this.#asked = false;
    if (this.#reads < READS_THAT_MAKE_A_WAIT) return;
    const { clock } = this;
    const step = Math.min((clock.nanos - this.#since) / 4, LONGEST_SKIP_NANOS), toAlarm = clock.nanosToNextAlarm;
    this.#reads = toAlarm <= step ? 0 : READS_THAT_MAKE_A_WAIT - 3; // the clock is read in three parts
    clock.tick(Math.min(step, toAlarm));
    this.#lastRead = clock.nanos;
  }

  #noteRead() {
    const now = this.clock.nanos;
    if (now - this.#lastRead > LONGEST_GAP_NANOS) this.#reads = 0;
    if (!this.#reads++) this.#since = now;
    this.#lastRead = now;
    this.#asked = true;
  }
}
