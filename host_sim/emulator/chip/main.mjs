// Takes orders from host_sim/emulator/board.py, and answers each, as lines of JSON.
import { createInterface } from 'node:readline';
import { Machine } from './machine.mjs';
import * as memory from './memory.mjs';

let machine;

const ORDERS = {
  start({ rom, flash, ...board }) {
    memory.rom.set(Buffer.from(rom, 'base64'));
    memory.flash.fill(0xff).set(Buffer.from(flash, 'base64'));
    machine = new Machine(board);
  },
  run({ ms, awaited, address }) {
    machine.wires.address = address;
    machine.run(ms, awaited);
    const { wires, usb, resets, restingNanos } = machine;
    return { ms: machine.ms, bus: wires.drain(), serial: usb?.drain() ?? '', usb: !!usb?.ready, drive: !!usb?.drive.out, resets, restingNanos };
  },
  tie: ({ gpio, level }) => machine.wires.tie(gpio, level),
  send: ({ bytes }) => machine.usb.send(Buffer.from(bytes, 'hex')),
  drive: ({ action }) => machine.usb.tellDrive(action),
  skip: ({ ms }) => machine.skip(ms),
  brownOut: () => machine.brownOut(),
  power: () => machine.cyclePower(),
  writes() {
    const journal = machine.flash.journal ?? [];
    machine.flash.journal = [];
    return journal;
  },
  flash: () => Buffer.from(memory.buffer, 0, machine.flash.size).toString('base64'),
};

process.on('SIGINT', () => {}); // Ctrl-C is for the Python side, which may still want the flash
for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...details } = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(ORDERS[order](details) ?? null)}\n`);
}
