// What is soldered to the pins: switches, and a display whose bytes are only passed on.
import { GPIOPinState } from './library.mjs';
import { Pwm } from './pwm.mjs';

const { High, Low, InputPullUp, InputPullDown } = GPIOPinState;
const FUNCTION_SPI = 1, FUNCTION_I2C = 3;
const I2C_BITS_PER_BYTE = 9;

export class Wires {
  address = null; // at which the display answers on I2C, if it does
  #closed = new Map(); // the level to which a closed switch ties each pin
  #events = [];

  // `display` gives the GPIO of each of SDA, SCL, SCK, MOSI, CS, DC, RESET and BACKLIGHT that is wired.
  constructor(machine, display) {
    this.machine = machine;
    this.display = display;
  }

  attach(chip) {
    this.chip = chip;
    const { SDA, SCL, SCK, RESET, BACKLIGHT } = this.display;
    const pwm = new Pwm(chip, () => {
      if (BACKLIGHT !== undefined) this.#report('backlight', [Math.ceil(0xff * pwm.duty(BACKLIGHT))]);
    });
    for (const pin of chip.gpio) {
      if (pin.index === SDA || pin.index === SCL) continue;
      pin.addListener(() => this.#settle(pin));
      this.#settle(pin);
    }
    chip.i2c.forEach((i2c, block) => this.#connectI2C(i2c, block));
    if (SDA !== undefined) this.#answerProbes(chip.gpio[SDA], chip.gpio[SCL]);
    if (SCK !== undefined) this.#connectSPI(chip.spi[(SCK >> 3) & 1]);
    chip.gpio[RESET]?.addListener((state) => {
      if (state !== High && state !== Low) return;
      this.#report('reset', [state]);
      this.machine.pause(); // for the display's model to say whether it answers now
    });
  }

  // Ties a pin to a level, or with null lets it go.
  tie(gpio, level) {
    if (level === null) this.#closed.delete(gpio);
    else this.#closed.set(gpio, level);
    this.#settle(this.chip.gpio[gpio]);
  }

  // Returns what has reached the display since the last call, each with the time of its end.
  drain() {
    return this.#events.splice(0).map(({ ms, kind, bytes }) => [ms, kind, Buffer.from(bytes).toString('hex')]);
  }

  #report(kind, bytes) {
    this.#events.push({ ms: this.machine.ms, kind, bytes });
  }

  // A pin with no switch closed and no pull floats where it was, so a wrong pull gives a dead key.
  #settle(pin) {
    const own = { [High]: true, [InputPullUp]: true, [Low]: false, [InputPullDown]: false }[pin.value];
    const level = this.#closed.get(pin.index) ?? own ?? pin.rawInputValue;
    if (level !== pin.rawInputValue) pin.setInputValue(level);
  }

  #carries(purpose, ...gpios) {
    return gpios.every((gpio) => this.chip.gpio[gpio]?.functionSelect === purpose);
  }

  // A transfer takes its time on the wire, at the rate that the firmware has set.
  #connectI2C(i2c, block) {
    const { chip } = this, { SDA, SCL } = this.display;
    let then, transfer = [];
    const alarm = chip.clock.createAlarm(() => then());
    const after = (bits, action) => {
      then = action;
      alarm.schedule((bits * (i2c.sclHighPeriod + i2c.sclLowPeriod) * 1e9) / chip.clkSys);
    };
    const finish = () => {
      if (transfer.length) this.#report('i2c', transfer);
      transfer = [];
    };
    i2c.onStart = () => {
      finish();
      after(1, () => i2c.completeStart());
    };
    i2c.onConnect = (address) => {
      const wired = ((SDA >> 1) & 1) === block && this.#carries(FUNCTION_I2C, SDA, SCL);
      after(I2C_BITS_PER_BYTE, () => i2c.completeConnect(wired && address === this.address));
    };
    i2c.onWriteByte = (byte) => {
      transfer.push(byte);
      after(I2C_BITS_PER_BYTE, () => i2c.completeWrite(true));
    };
    i2c.onReadByte = () => after(I2C_BITS_PER_BYTE, () => i2c.completeRead(0));
    i2c.onStop = () => {
      finish();
      after(1, () => i2c.completeStop());
    };
  }

  // The chip's I2C cannot send an empty write, so firmware probes by working the pins itself.
  // The module's own resistors pull both lines up.
  #answerProbes(sda, scl) {
    let lastData = true, lastClock = true, bits = Infinity, received = 0, acknowledging = false;
    const follow = () => {
      const data = sda.value !== Low, clock = scl.value !== Low;
      if (clock && lastClock && lastData && !data) {
        bits = received = 0; // a start condition
      } else if (clock && !lastClock) {
        if (bits++ < 8) received = (received << 1) | data;
      } else if (!clock && lastClock) {
        acknowledging = bits === 8 && received >> 1 === this.address;
      }
      [lastData, lastClock] = [data, clock];
      sda.setInputValue(data && !acknowledging);
      scl.setInputValue(clock);
    };
    sda.addListener(follow);
    scl.addListener(follow);
    follow();
  }

  #connectSPI(spi) {
    const { gpio, clock } = this.chip, { SCK, MOSI, CS, DC } = this.display;
    let byte;
    const alarm = clock.createAlarm(() => {
      if (this.#carries(FUNCTION_SPI, SCK, MOSI) && (CS === undefined || gpio[CS].value === Low)) {
        const kind = gpio[DC].value === High ? 'data' : 'command', last = this.#events.at(-1);
        if (last?.kind === kind) {
          last.bytes.push(byte);
          last.ms = this.machine.ms;
        } else {
          this.#report(kind, [byte]);
        }
      }
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      byte = value;
      alarm.schedule((spi.dataBits * 1e9) / spi.clockFrequency);
    };
  }
}
