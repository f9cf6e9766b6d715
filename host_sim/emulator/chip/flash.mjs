// The flash chip, which rp2040js lacks: the boot ROM's routines for it are replaced.
import { flash, rom } from './memory.mjs';

const FUNCTION_TABLE_POINTER = 0x14;
const UNDEFINED_INSTRUCTION = 0xde00;
const SSI = 0x18000, SSI_DATA = 0x60;
const READ_ID = 0x9f, CAPACITY_BYTE = 3;

// A W25Q16JV's typical times: 45 ms to erase a sector, and 0.4 ms to program a page.
const ERASE_NANOS_PER_BYTE = 45e6 / 4096;
const PROGRAM_NANOS_PER_BYTE = 0.4e6 / 256;

// By the ROM's own codes. The last four connect the chip, leave XIP, flush the cache and enter XIP.
const ROUTINES = ['RE', 'RP', 'IF', 'EX', 'FC', 'CX'];

export class Flash {
  journal = null; // while it is an array, each write's place, and the bytes there before and after

  constructor(size) {
    this.size = size;
    const view = new DataView(rom.buffer, rom.byteOffset);
    const half = (at) => view.getUint16(at, true);
    for (let entry = half(FUNCTION_TABLE_POINTER); half(entry); entry += 4) {
      const routine = ROUTINES.indexOf(String.fromCharCode(rom[entry], rom[entry + 1]));
      if (routine >= 0) view.setUint16(half(entry + 2) & ~1, UNDEFINED_INSTRUCTION | routine, true);
    }
  }

  attach(chip) {
    const { core, clock } = chip;
    chip.onBreak = (routine) => {
      if (core.PC > rom.length) return;
      const [offset, second, third] = core.registers;
      if (ROUTINES[routine] === 'RE') {
        this.#write(offset, second, () => 0xff);
        clock.tick(second * ERASE_NANOS_PER_BYTE);
      } else if (ROUTINES[routine] === 'RP') {
        this.#write(offset, third, (old, i) => old & chip.readUint8(second + i));
        clock.tick(third * PROGRAM_NANOS_PER_BYTE);
      }
      core.PC = core.LR & ~1;
    };
    this.#answerWithCapacity(chip.peripherals[SSI]);
  }

  #write(at, length, change) {
    const before = Buffer.from(flash.subarray(at, at + length)), after = before.map(change);
    flash.set(after, at);
    this.journal?.push([at, before.toString('hex'), after.toString('hex')]);
  }

  // CircuitPython sizes its drive by the chip's ID.
  #answerWithCapacity(ssi) {
    const write = ssi.writeUint32.bind(ssi);
    let sinceCommand = Infinity;
    ssi.writeUint32 = (offset, value) => {
      if (offset !== SSI_DATA) return write(offset, value);
      sinceCommand = (value & 0xff) === READ_ID ? 0 : sinceCommand + 1;
      ssi.dr0 = sinceCommand === CAPACITY_BYTE ? Math.log2(this.size) : 0;
    };
  }
}
