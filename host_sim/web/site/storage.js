// Keeps the save in the browser. Each move replaces it whole, so no tab can leave half of one.

const KEY = "thirdbeat.save";

export const toHex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (b) => parseInt(b, 16));

// Other tabs share it. So a game starts only from what `load` gives, and nothing is stored over a
// save that this tab has not loaded.
export class Storage {
  failing = false;
  #log = ""; // this tab's game, which plays on here when the browser keeps nothing
  #seen = "";

  isBehind() {
    return !["", this.#seen].includes(this.#read());
  }

  load() {
    if (this.isBehind()) {
      this.#seen = this.#read();
      this.#log = toHex(fromHex(this.#seen));
    }
    return this.#log;
  }

  store(log) {
    if (this.isBehind()) return;
    this.#log = log;
    try {
      // A tab hears of another's move a moment late, so one that has only drawn must not write.
      if (log !== this.#read()) localStorage.setItem(KEY, log);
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

// The page's own switches, which are no part of a save.
export function remembers(name) {
  try {
    return localStorage.getItem(`thirdbeat.${name}`) === "true";
  } catch {
    return false;
  }
}

export function remember(name, isOn) {
  try {
    localStorage.setItem(`thirdbeat.${name}`, isOn);
  } catch {
    // The status line says that nothing is being kept.
  }
}
