// An RP2040 on its board, with a clock that keeps counting across resets.
import { Flash } from './flash.mjs';
import { RP2040 } from './library.mjs';
import * as memory from './memory.mjs';
import { Polling } from './polling.mjs';
import { repair } from './repairs.mjs';
import { Sleep } from './sleep.mjs';
import { sprint } from './sprint.mjs';
import { UsbHost } from './usb.mjs';
import { Wires } from './wires.mjs';

const WATCHDOG = 0x40058;
const LONGEST_SPRINT = 1 << 20;
// What CircuitPython leaves itself in RAM, to start in a safe mode: its second byte says which.
const NOTE = 0xad0000af, REASON = 0xff00, BROWN_OUT = 0x100;

const nothing = () => {};

export class Machine {
  resets = 0;
  restingNanos = 0; // for which the core has waited for an interrupt, or been dormant
  #nanosOffTheClock = 0;
  #paused = false;
  #watchdogFired = false;
  #awaited = [];

  // With `plain`, rp2040js runs every instruction and no wait is skipped.
  constructor({ flashSize, display, usb, holdsDrive, plain }) {
    this.plain = plain;
    this.flash = new Flash(flashSize);
    this.wires = new Wires(this, display);
    this.usb = usb ? new UsbHost(this, holdsDrive) : null;
    this.#boot();
  }

  get ms() {
    return (this.#nanosOffTheClock + this.chip.clock.nanos) / 1e6;
  }

  pause() {
    this.#paused = true;
  }

  heard(bytes) {
    if (this.#awaited.some((byte) => bytes.includes(byte))) this.pause();
  }

  // Runs for `ms`, or until a reset, a pause, or one of the `awaited` bytes on the serial port.
  run(ms, awaited) {
    const { chip, polling, sleep, plain } = this, { core, clock } = chip, until = this.ms + ms;
    this.#paused = false;
    this.#awaited = awaited;
    const end = clock.createAlarm(() => this.pause());
    end.schedule(ms * 1e6);
    while (!this.#paused) {
      if (sleep.isDormant) {
        const nanos = (until - this.ms) * 1e6;
        this.#nanosOffTheClock += nanos;
        this.restingNanos += nanos;
        break;
      }
      const cycleNanos = 1e9 / chip.clkSys;
      if (core.waiting) {
        // rp2040js sleeps on if the interrupt was pending already. The real core wakes.
        if (core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
        else this.#rest(clock.nanosToNextAlarm);
        continue;
      }
      if (!plain && !core.interruptsUpdated) {
        const budget = Math.min(Math.ceil(clock.nanosToNextAlarm / cycleNanos), LONGEST_SPRINT) | 0;
        const cycles = sprint(core, budget);
        clock.tick(cycles * cycleNanos);
        if (cycles >= budget && cycles) continue;
      }
      clock.tick(core.executeInstruction() * cycleNanos);
      if (!plain) polling.skip();
    }
    end.cancel();
    if (this.#watchdogFired) this.#reset();
  }

  // Moves the clock on with no instruction run, so that minutes pass at once.
  skip(ms) {
    this.chip.clock.tick(ms * 1e6);
  }

  // An RP2040 takes a brown-out for power-on. This starts CircuitPython as it starts on chips that can tell.
  // The note's place is found in the second after a reset, for which it holds another.
  brownOut() {
    this.#reset();
    const words = new Uint32Array(memory.buffer, memory.ram.byteOffset, memory.ram.length / 4);
    const find = () => words.findIndex((word) => (word & ~REASON) >>> 0 === NOTE && word & REASON);
    for (let ms = 0; ms < 1000 && find() < 0; ms += 10) this.run(10, []);
    words[find()] = NOTE | BROWN_OUT;
    this.#reset();
  }

  // Only the flash is kept.
  cyclePower() {
    memory.ram.fill(0);
    this.#reboot();
  }

  #rest(nanos) {
    this.restingNanos += nanos;
    this.chip.clock.tick(nanos);
  }

  // The RAM and the watchdog's notes are kept too.
  #reset() {
    const { reason, scratchData } = this.chip.peripherals[WATCHDOG];
    this.#reboot();
    Object.assign(this.chip.peripherals[WATCHDOG], { reason, scratchData });
  }

  #reboot() {
    this.resets++;
    this.#nanosOffTheClock += this.chip.clock.nanos;
    this.#boot();
  }

  #boot() {
    const chip = (this.chip = new RP2040());
    chip.logger = { debug: nothing, info: nothing, warn: nothing, error: nothing };
    memory.fit(chip);
    chip.core.PC = memory.FLASH_ADDRESS;
    this.#watchdogFired = false;
    chip.peripherals[WATCHDOG].onWatchdogTrigger = () => {
      this.#watchdogFired = true;
      this.pause();
    };
    repair(chip);
    this.sleep = new Sleep(chip);
    this.polling = new Polling(chip);
    for (const part of [this.flash, this.wires, this.usb]) part?.attach(chip);
  }
}
