// The flash, the RAM and the boot ROM in one buffer, which outlasts a reset of the chip.

export const FLASH_ADDRESS = 0x10000000;
const RAM_ADDRESS = 0x20000000;
const FLASH_SIZE = 16 << 20, RAM_SIZE = 264 << 10, ROM_SIZE = 16 << 10;
const RAM_AT = FLASH_SIZE, ROM_AT = RAM_AT + RAM_SIZE;

export const buffer = new ArrayBuffer(ROM_AT + ROM_SIZE);
export const flash = new Uint8Array(buffer, 0, FLASH_SIZE);
export const ram = new Uint8Array(buffer, RAM_AT, RAM_SIZE);
export const rom = new Uint8Array(buffer, ROM_AT, ROM_SIZE);

// Where in the buffer an address can be written, or -1.
export const writable = (address) =>
  (address - RAM_ADDRESS) >>> 0 < RAM_SIZE ? (address - RAM_ADDRESS + RAM_AT) | 0 : -1;

// Where in the buffer an address can be read, or -1.
export const readable = (address) => {
  if ((address - RAM_ADDRESS) >>> 0 < RAM_SIZE) return (address - RAM_ADDRESS + RAM_AT) | 0;
  if ((address - FLASH_ADDRESS) >>> 0 < FLASH_SIZE) return (address - FLASH_ADDRESS) | 0;
  return address >>> 0 < ROM_SIZE ? (address + ROM_AT) | 0 : -1;
};

export const registers = new Int32Array(16);

// Has a new chip use this memory in place of its own.
export function fit(chip) {
  const view = (part) => new DataView(buffer, part.byteOffset, part.length);
  chip.flash = flash;
  chip.flash16 = new Uint16Array(buffer, 0, FLASH_SIZE / 2);
  chip.flashView = view(flash);
  chip.sram = ram;
  chip.sramView = view(ram);
  chip.bootrom = new Uint32Array(buffer, ROM_AT, ROM_SIZE / 4);
  chip.core.registers = new Uint32Array(registers.buffer).fill(0);
  chip.core.reset();
}
