// rp2040js, from the folder in the user's cache that the command line names.
import { createRequire } from 'node:module';

export const { RP2040, BasePeripheral, GPIOPinState, USBCDC } = createRequire(import.meta.url)(process.argv[2]);
