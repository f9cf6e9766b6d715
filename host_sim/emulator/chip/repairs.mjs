// What the runtimes need of the chip and rp2040js lacks.

const ROSC = 0x40060, RESETS = 0x4000c;
const ROSC_RANDOM_BIT = 0x1c;
const FIFO_STATUS = 0x50, FIFO_READ = 0x58, FIFO_CAN_READ_AND_WRITE = 3;
const RESET_I2C0 = 1 << 3, I2C_TX_EMPTY = 1 << 4;
const PAD_INPUT_ENABLE = 0x40;
const LAST_PIO_REQUEST = 15;
const PIO_STEPS = 64, PIO_STEP_NANOS = 32;

export function repair(chip) {
  const bootsel = chip.qspi[1];
  bootsel.padValue |= PAD_INPUT_ENABLE;
  bootsel.setInputValue(true);
  addRandomBit(chip.peripherals[ROSC]);
  answerForSecondCore(chip.sio);
  resetI2C(chip);
  chip.i2c.forEach(reportFlush);
  for (const pio of chip.pio) stepByClock(pio, chip.clock);
  chip.dma.channels.forEach(leaveRadioOut);
}

// A fixed sequence, so that runs repeat.
function addRandomBit(rosc) {
  const read = rosc.readUint32.bind(rosc);
  let state = 1;
  rosc.readUint32 = (offset) => {
    if (offset !== ROSC_RANDOM_BIT) return read(offset);
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return (state >>> 30) & 1;
  };
}

// MicroPython resets the second core at every soft reset, and waits for it to reply with a 0.
function answerForSecondCore(sio) {
  const read = sio.readUint32.bind(sio);
  sio.readUint32 = (offset) => {
    if (offset === FIFO_STATUS) return FIFO_CAN_READ_AND_WRITE;
    return offset === FIFO_READ ? 0 : read(offset);
  };
}

// Without this, a bus that is set up a second time looks busy.
function resetI2C(chip) {
  const resets = chip.peripherals[RESETS];
  const write = resets.writeUint32.bind(resets);
  resets.writeUint32 = (offset, value) => {
    chip.i2c.forEach((i2c, index) => {
      if (offset === 0 && value & (RESET_I2C0 << index)) i2c.enable = 0;
    });
    write(offset, value);
  };
}

// A transfer that nobody answers empties the queue, and firmware waits to be told so.
function reportFlush(i2c) {
  const abort = i2c.abort.bind(i2c);
  i2c.abort = (reason) => {
    abort(reason);
    i2c.setInterrupts(I2C_TX_EMPTY);
  };
}

// rp2040js steps the PIO, which drives a status NeoPixel, by the computer's timers and not the chip's.
function stepByClock(pio, clock) {
  const alarm = clock.createAlarm(() => {
    for (let step = 0; step < PIO_STEPS && !pio.stopped; step++) pio.step();
    if (!pio.stopped && pio.machines.some((machine) => machine.enabled && !machine.waiting)) pio.run();
  });
  pio.run = () => alarm.schedule(PIO_STEPS * PIO_STEP_NANOS);
  for (const name of ['readUint32', 'writeUint32']) {
    const access = pio[name].bind(pio);
    pio[name] = (offset, value) => {
      if (!pio.stopped && !(alarm.scheduled && alarm.nanos > clock.nanos)) pio.run();
      return access(offset, value);
    };
  }
}

// A Pico W reaches its radio by DMA through a PIO. Such a transfer ends at once and moves nothing,
// so the runtime finds no radio, and goes on.
function leaveRadioOut(channel) {
  const start = channel.start.bind(channel);
  channel.start = () => channel.treq > LAST_PIO_REQUEST && start();
}
