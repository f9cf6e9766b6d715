// Runs the plain Thumb instructions, which touch only registers and memory, many times faster than
// rp2040js does, with the same results and cycle counts. It stops before any other.
//
// It is one function, and decodes by comparisons: V8 keeps its variables in registers that way,
// and a `switch` becomes an indirect jump, which some hosts never predict.
import * as memory from './memory.mjs';

const { readable, writable, buffer, registers: r } = memory;
const bytes = new Uint8Array(buffer), halves = new Uint16Array(buffer), words = new Int32Array(buffer);
const SP = 13, LR = 14, PC = 15;
const BITS_SET = Uint8Array.from({ length: 512 }, (_, list) => list.toString(2).replaceAll('0', '').length);

// Returns the cycles spent: at least `budget`, unless the next instruction is left to rp2040js.
export function sprint(core, budget) {
  let pc = r[PC] & ~1;
  let origin = readable(pc); // becomes what turns `pc` into a place in the buffer
  if (origin < 0 || (core.N && core.Z)) return 0;
  origin = (origin - pc) | 0;
  let last = core.N ? -1 : core.Z ? 0 : 1; // the result that set the N and Z flags
  let carry = core.C ? 1 : 0, overflow = core.V ? -1 : 0; // overflow is in the sign bit
  let cycles = 0;

  while (cycles < budget) {
    const op = halves[(pc + origin) >> 1] | 0;
    const low = op & 7, middle = (op >> 3) & 7, high = (op >> 8) & 7;
    let a = 0, b = 0, at = 0; // `at` is a place in the buffer; -1 fails every test of alignment
    let leaps = false; // to the address `b`, which lies at `at`

    if (op < 0x4000) {
      if (op < 0x1800) {
        a = r[middle]; b = (op >> 6) & 31;
        if (op < 0x0800) { // LSLS
          if (b) carry = (a >> (32 - b)) & 1;
          last = a << b;
        } else { // ASRS, LSRS, where 0 means 32
          a = op & 0x1000 ? a >> (b - 1) : (a >>> (b - 1)) | 0;
          carry = a & 1;
          last = op & 0x1000 ? a >> 1 : a >>> 1;
        }
        r[low] = last;
      } else if (op < 0x2000) { // SUBS, ADDS, of a small number or a register
        a = r[middle]; b = op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7];
        if (op & 0x200) b = ~b;
        r[low] = last = (a + b + ((op >> 9) & 1)) | 0;
        carry = ((a & b) | ((a | b) & ~last)) >>> 31; overflow = (a ^ last) & (b ^ last);
      } else if (op < 0x2800) { // MOVS
        r[high] = last = op & 255;
      } else if (op & 0x800) { // CMP, SUBS
        a = r[high];
        last = (a - (op & 255)) | 0; carry = (a | ~last) >>> 31; overflow = a & ~last;
        if (op & 0x1000) r[high] = last;
      } else { // ADDS
        a = r[high];
        r[high] = last = (a + (op & 255)) | 0; carry = (a & ~last) >>> 31; overflow = ~a & last;
      }
    } else if (op < 0x6000) {
      if (op < 0x4400) {
        a = r[low]; b = r[middle];
        if (op < 0x4080) { // EORS, ANDS
          r[low] = last = op & 0x40 ? a ^ b : a & b;
        } else if (op < 0x4140) { // LSLS, LSRS, ASRS
          if ((b &= 255) > 31) break;
          if (b) carry = (a >> (op < 0x40c0 ? 32 - b : b - 1)) & 1;
          r[low] = last = op < 0x40c0 ? a << b : op < 0x4100 ? (a >>> b) | 0 : a >> b;
        } else if (op >= 0x4300) { // ORRS, MULS, BICS, MVNS
          r[low] = last = op < 0x4340 ? a | b : op < 0x4380 ? Math.imul(a, b) : op < 0x43c0 ? a & ~b : ~b;
        } else if (op >= 0x4240) { // RSBS, CMP
          if (op >= 0x42c0) break;
          if (op < 0x4280) a = 0;
          last = (a - b) | 0; carry = ((a & ~b) | ((a | ~b) & ~last)) >>> 31; overflow = (a ^ b) & (a ^ last);
          if (op < 0x4280) r[low] = last;
        } else if (op >= 0x4200) { // TST
          last = a & b;
        } else { // SBCS, ADCS
          if (op >= 0x41c0) break;
          if (op & 0x80) b = ~b;
          r[low] = last = (a + b + carry) | 0;
          carry = ((a & b) | ((a | b) & ~last)) >>> 31; overflow = (a ^ last) & (b ^ last);
        }
      } else if (op < 0x4800) { // with any of the sixteen registers
        const target = low | ((op >> 4) & 8), source = (op >> 3) & 15;
        if (source === PC) break;
        a = r[target]; b = r[source];
        if (op >= 0x4700 || target === PC) { // BX, BLX, and MOV to PC
          if (op < 0x4600 || (op >= 0x4700 && low) || (at = readable(b)) < 0) break;
          if (op >= 0x4780) r[LR] = (pc + 2) | 1;
          leaps = true; cycles++;
        } else if (op & 0x100) { // CMP
          last = (a - b) | 0; carry = ((a & ~b) | ((a | ~b) & ~last)) >>> 31; overflow = (a ^ b) & (a ^ last);
        } else { // MOV, ADD
          r[target] = (op & 0x200 ? b : (a + b) | 0) & (target === SP ? ~3 : ~0);
        }
      } else if (op < 0x5000) { // LDR, of a literal
        r[high] = words[((pc + origin + 4) >> 2) + (op & 255)];
        cycles++;
      } else { // at the sum of two registers
        a = (r[middle] + r[(op >> 6) & 7]) | 0;
        if ((at = op < 0x5600 ? writable(a) : readable(a)) < 0) break;
        if (!(op & 0x600)) { // LDR, STR
          if (at & 3) break;
          if (op & 0x800) r[low] = words[at >> 2]; else words[at >> 2] = r[low];
        } else if (!(op & 0x200)) { // LDRB, STRB
          if (op & 0x800) r[low] = bytes[at]; else bytes[at] = r[low];
        } else if ((op & 0xe00) === 0x600) { // LDRSB
          r[low] = (bytes[at] << 24) >> 24;
        } else { // STRH, LDRSH, LDRH
          if (at & 1) break;
          if (op < 0x5800) halves[at >> 1] = r[low];
          else r[low] = op & 0x400 ? (halves[at >> 1] << 16) >> 16 : halves[at >> 1];
        }
        cycles++;
      }
    } else if (op < 0xa000) {
      if (op < 0x7000) { // LDR, STR
        a = (r[middle] + ((op >> 4) & 124)) | 0;
        if ((at = op & 0x800 ? readable(a) : writable(a)) & 3) break;
        if (op & 0x800) r[low] = words[at >> 2]; else words[at >> 2] = r[low];
      } else if (op >= 0x9000) { // the same, on the stack
        if ((at = writable((r[SP] + ((op & 255) << 2)) | 0)) & 3) break;
        if (op & 0x800) r[high] = words[at >> 2]; else words[at >> 2] = r[high];
      } else if (op < 0x8000) { // LDRB, STRB
        a = (r[middle] + ((op >> 6) & 31)) | 0;
        if ((at = op & 0x800 ? readable(a) : writable(a)) < 0) break;
        if (op & 0x800) r[low] = bytes[at]; else bytes[at] = r[low];
      } else { // LDRH, STRH
        a = (r[middle] + ((op >> 5) & 62)) | 0;
        if ((at = op & 0x800 ? readable(a) : writable(a)) & 1) break;
        if (op & 0x800) r[low] = halves[at >> 1]; else halves[at >> 1] = r[low];
      }
      cycles++;
    } else if (op >= 0xd000) {
      if (op < 0xde00) { // B, if a condition holds or, by bit 8, fails: EQ, CS, MI, VS, HI, GE, GT
        if (op < 0xd200) a = last ? 0 : 1;
        else if (op < 0xd400) a = carry;
        else if (op < 0xd800) a = (op < 0xd600 ? last : overflow) >>> 31;
        else if (op < 0xda00) a = last ? carry : 0;
        else a = op < 0xdc00 || last ? ~(last ^ overflow) >>> 31 : 0;
        if (a !== (high & 1)) {
          pc = (pc + ((op << 24) >> 23) + 2) | 0; cycles++;
        }
      } else if (op >> 11 === 0b11100) { // B
        pc = (pc + ((op << 21) >> 20) + 2) | 0; cycles++;
      } else { // BL, to within 4 MB
        a = halves[((pc + origin) >> 1) + 1] | 0;
        b = (pc + 4 + ((op << 21) >> 9) + ((a & 0x7ff) << 1)) | 0;
        if (op >> 11 !== 0b11110 || a < 0xf800 || (at = readable(b)) < 0) break;
        r[LR] = (pc + 4) | 1;
        leaps = true; cycles += 2;
      }
    } else if (op < 0xb000) { // ADD, of a place on the stack, and ADR
      r[high] = (op & 0x800 ? r[SP] : (pc + 4) & ~3) + ((op & 255) << 2);
    } else if (op < 0xb100) { // SUB, ADD, of the stack pointer
      r[SP] += op & 0x80 ? 0 - ((op & 127) << 2) : (op & 127) << 2;
    } else if (op >> 8 === 0xb2) { // UXTB, UXTH, SXTB, SXTH
      b = op & 0x40 ? 24 : 16;
      r[low] = op & 0x80 ? (r[middle] << b) >>> b : (r[middle] << b) >> b;
    } else { // LDMIA, STMIA, POP, PUSH
      const onStack = op < 0xc000, loads = op & 0x800, count = BITS_SET[op & 255];
      const size = BITS_SET[op & (onStack ? 511 : 255)] << 2;
      if (onStack && (op & 0x600) !== 0x400) break;
      a = onStack ? (r[SP] - (loads ? 0 : size)) | 0 : r[high];
      let word = loads ? readable(a) : writable(a);
      if (word & 3) break;
      word >>= 2;
      if (onStack && op & 256) {
        if (loads) {
          b = words[word + count] | 0;
          if ((at = readable(b)) < 0) break; // the end of an interrupt
          leaps = true; cycles += 2;
        } else {
          words[word + count] = r[LR];
        }
      }
      for (let list = op & 255; list; list &= list - 1, word++) {
        const register = 31 - Math.clz32(list & -list);
        if (loads) r[register] = words[word]; else words[word] = r[register];
      }
      if (onStack) r[SP] = loads ? a + size : a;
      else if (!(op & (1 << high))) r[high] = a + size;
      cycles = (cycles + count) | 0;
    }

    cycles = (cycles + 1) | 0;
    if (leaps) {
      pc = b & ~1;
      origin = (at - b) | 0;
    } else {
      pc = (pc + 2) | 0;
    }
  }

  r[PC] = pc;
  core.N = last < 0;
  core.Z = last === 0;
  core.C = carry !== 0;
  core.V = overflow < 0;
  return cycles;
}
