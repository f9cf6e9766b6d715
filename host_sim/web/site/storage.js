// Keeps the save in the browser. Each move replaces it whole, so no tab can leave half of one.

const KEY = "thirdbeat.save";

export const toHex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (b) => parseInt(b, 16));

export class Storage {
  log = ""; // this tab's game, which plays on here when the browser keeps nothing
  failing = false;
  #seen = this.#read();

  constructor() {
    this.log = toHex(fromHex(this.#seen));
  }

  // Takes up the moves that another tab has made, and says whether there were any.
  catchUp() {
    const stored = this.#read();
    if (stored === this.#seen) return false;
    this.#seen = stored;
    if (stored) this.log = toHex(fromHex(stored));
    return stored !== "";
  }

  store(log) {
    this.log = log;
    try {
      localStorage.setItem(KEY, log);
      this.#seen = log;
      this.failing = false;
    } catch {
      this.failing = true;
    }
  }

  #read() {
    try {
      return localStorage.getItem(KEY) ?? "";
    } catch {
      this.failing = true;
      return "";
    }
  }
}
