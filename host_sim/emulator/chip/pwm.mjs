// The PWM as registers alone. rp2040js makes every edge, and a backlight's would take most of the time.
import { BasePeripheral } from './library.mjs';

const PWM = 0x40050;
const SLICE_WORDS = 5, COMPARE = 3, TOP = 4;

export class Pwm extends BasePeripheral {
  #words = new Uint32Array(1024);

  constructor(chip, onChange) {
    super(chip, 'PWM');
    this.onChange = onChange;
    chip.peripherals[PWM] = this;
  }

  readUint32(offset) {
    return this.#words[(offset & 0xfff) >> 2];
  }

  writeUint32(offset, value) {
    this.#words[offset >> 2] = value;
    this.onChange();
  }

  // The share of the time for which a pin is high.
  duty(gpio) {
    const slice = ((gpio >> 1) & 7) * SLICE_WORDS;
    const compare = (this.#words[slice + COMPARE] >>> (16 * (gpio & 1))) & 0xffff;
    return Math.min(1, compare / (this.#words[slice + TOP] + 1));
  }
}
