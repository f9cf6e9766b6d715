// The computer at the end of the cable: a serial port, and enough of a disk driver to hold the drive.
import { USBCDC } from './library.mjs';

const PACKET_SIZE = 64, PACKET_MICROS = 60;
const SETTLE_NANOS = 5e6; // from enumeration to the first transfer
const INTERFACE = 4, ENDPOINT = 5, MASS_STORAGE = 8;
const CTRL_C = 3;
const FRAME_NANOS = 1e6, FRAME_INTERRUPT = 1 << 17, FRAME_NUMBER = 0x48, FRAMES = 2048;
const SCSI = {
  mount: { command: [0x1a, 0, 0x3f, 0, 4, 0], replyLength: 4 }, // MODE SENSE: may it be written?
  eject: { command: [0x1b, 0, 0, 0, 2, 0], replyLength: 0 }, // START STOP UNIT
};

export class UsbHost {
  ready = false;
  #received = [];

  constructor(machine, holdsDrive) {
    this.machine = machine;
    this.holdsDrive = holdsDrive;
  }

  attach(chip) {
    const usb = (this.usb = chip.usbCtrl), cdc = (this.cdc = new USBCDC(usb));
    this.ready = false;
    this.drive = {};
    this.serialQueue = [];
    this.driveQueue = [];
    this.listening = new Set(); // endpoints at which the board awaits a packet
    sendFrameStarts(chip);
    usb.onEndpointRead = (endpoint) => {
      this.listening.add(endpoint);
      this.#deliver();
    };
    cdc.onSerialData = (bytes) => {
      this.#received.push(...bytes);
      if (bytes.length) this.machine.heard(bytes);
    };
    cdc.onDeviceConnected = () => {
      this.drive = driveEndpoints(cdc.descriptors);
      chip.clock.createAlarm(() => {
        this.ready = true;
        // CircuitPython 9 takes the drive as held until it is ejected.
        if (this.drive.out) this.tellDrive(this.holdsDrive ? 'mount' : 'eject');
        this.#deliver();
      }).schedule(SETTLE_NANOS);
    };
  }

  // A packet ends after Ctrl-C, as it does when a program makes two writes.
  send(bytes) {
    while (bytes.length) {
      const length = bytes.subarray(0, PACKET_SIZE).indexOf(CTRL_C) + 1 || PACKET_SIZE;
      this.serialQueue.push(bytes.subarray(0, length));
      bytes = bytes.subarray(length);
    }
    this.#deliver();
  }

  drain() {
    return Buffer.from(this.#received.splice(0)).toString('hex');
  }

  tellDrive(action) {
    const { command, replyLength } = SCSI[action];
    const wrapper = Buffer.alloc(31);
    wrapper.write('USBC');
    wrapper.writeUInt32LE(replyLength, 8);
    wrapper[12] = replyLength ? 0x80 : 0;
    wrapper[14] = command.length;
    wrapper.set(command, 15);
    this.driveQueue.push(wrapper);
    this.#deliver();
  }

  #deliver() {
    if (!this.ready) return;
    for (const [endpoint, queue] of [[this.cdc.outEndpoint, this.serialQueue], [this.drive.out, this.driveQueue]]) {
      if (queue.length && this.listening.delete(endpoint)) {
        this.usb.endpointReadDone(endpoint, queue.shift(), PACKET_MICROS);
      }
    }
  }
}

// rp2040js sends none, and MicroPython waits for some before it hands over its early output.
function sendFrameStarts({ usbCtrl: usb, clock }) {
  const alarm = clock.createAlarm(() => {
    usb.intRaw |= usb.intEnable & FRAME_INTERRUPT;
    usb.checkInterrupts();
    alarm.schedule(FRAME_NANOS);
  });
  alarm.schedule(FRAME_NANOS);
  const read = usb.readUint32.bind(usb);
  usb.readUint32 = (offset) => {
    if (offset === FRAME_NUMBER) {
      usb.intRaw &= ~FRAME_INTERRUPT;
      usb.checkInterrupts();
      return Math.floor(clock.nanos / FRAME_NANOS) % FRAMES;
    }
    return read(offset);
  };
}

function driveEndpoints(descriptors) {
  const endpoints = {};
  let interfaceClass;
  for (let at = 0; descriptors[at]; at += descriptors[at]) {
    const [, type, address] = descriptors.slice(at, at + 3);
    if (type === INTERFACE) interfaceClass = descriptors[at + 5];
    if (type === ENDPOINT && interfaceClass === MASS_STORAGE) endpoints[address & 0x80 ? 'in' : 'out'] = address & 15;
  }
  return endpoints;
}
