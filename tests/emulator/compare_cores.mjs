// Runs every 16-bit opcode on both cores from random states, and prints where they disagree.
import { RP2040 } from '../../host_sim/emulator/chip/library.mjs';
import * as memory from '../../host_sim/emulator/chip/memory.mjs';
import { sprint } from '../../host_sim/emulator/chip/sprint.mjs';

const BLX_LR = 0x47f0;
const RAM = 0x20000000, WINDOW = 2048, STATES = 8;
const EDGES = [0, 1, 2, 4, 31, 32, 33, 255, 256, -1, -2, 0x7fffffff, 0x80000000, 0x80000001];

let seed = 1;
const random = () => ((seed ^= seed << 13), (seed ^= seed >>> 17), (seed ^= seed << 5));
const below = (limit) => (random() >>> 0) % limit;
const KINDS = [random, () => EDGES[below(EDGES.length)], () => RAM + 4 * below(128), () => RAM + below(512), () => below(64)];
const value = () => KINDS[below(KINDS.length)]();

const chip = new RP2040(), { core } = chip;
memory.fit(chip);
const window = Buffer.from(memory.buffer, memory.ram.byteOffset, WINDOW);
const contents = Buffer.from(Int32Array.from({ length: WINDOW / 4 }, value).buffer);
memory.flash.set(contents);

function outcome(registers, flags, step) {
  window.set(contents);
  memory.registers.set(registers);
  core.APSR = flags;
  const cycles = step();
  return { cycles, state: `${memory.registers} ${core.APSR} ${cycles}`, ram: Buffer.from(window) };
}

const disagreements = [], taken = new Set();
for (let op = 0; op < 0x10000; op++) {
  if (op === BLX_LR) continue; // rp2040js overwrites LR before it jumps there
  for (let state = 0; state < STATES / (op < 0x4000 || op >= 0x6000 ? 4 : 1); state++) {
    const registers = Int32Array.from({ length: 16 }, value), at = 256 + 2 * below(2), flags = below(12) << 28;
    registers[13] = RAM + 256 + 4 * below(8);
    registers[15] = memory.FLASH_ADDRESS + at;
    chip.flash16.set([op, 0xf800 | below(0x800)], at / 2);
    const quick = outcome(registers, flags, () => sprint(core, 1));
    // One that is left to rp2040js must be left untouched.
    const slow = outcome(registers, flags, () => quick.cycles && core.executeInstruction());
    if (quick.cycles) taken.add(op);
    if (quick.state !== slow.state || !quick.ram.equals(slow.ram)) disagreements.push(op.toString(16));
  }
}
console.log(JSON.stringify({ taken: taken.size, disagreements: disagreements.slice(0, 20) }));
