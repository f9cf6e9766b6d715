// What an address asks for, and the addresses of runs.

import program from "./thirdbeat.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const SYMBOLS = 5;
const CODES = 8 ** SYMBOLS;
const LONGEST_QUOTE = 40;
const NAMES = ["code", "seed", "score"];

// The factor is odd, so no code comes again for 89 years.
export function todaysCode() {
  const number = (Math.floor(Date.now() / DAY_MS) * 20249 + 6007) % CODES;
  return "D-" + number.toString(8).padStart(SYMBOLS, "0").replace(/./g, (digit) => +digit + 1);
}

export const linkTo = (code, score) =>
  `${location.origin}${location.pathname}#code=${code}&score=${score}`;

export const quote = (text) => `“${text.slice(0, LONGEST_QUOTE)}${text[LONGEST_QUOTE] ? "…" : ""}”`;

// Returns the arguments with which the game starts there, or nothing.
export function gameOf(code) {
  const plain = code.replace(/\s/g, "").replace(/[\u2010-\u2015\u2212]/g, "-");
  const dive = /^(\d\d?)-([1-8]{4})$/.exec(plain);
  const descent = /^D(\d??)-?([1-8]{5})$/i.exec(plain);
  if (dive && dive[1] >= 1 && dive[1] <= program.dives) return ["dive", +dive[1], dive[2]];
  if (descent && descent[1] < program.depths) return ["descent", +descent[1], descent[2]];
}

// Chat programs encode a link once more, and take the full stop after it for a part of it.
function parts(text) {
  const decode = (it) => new URLSearchParams(`=${it.replaceAll("&", "%26")}`).get("");
  return decode(decode(text.slice(1))).split(/[&#?]/)
    .map((part) => part.replace(/^[\s/]+|[\s.,;:!)\]>/]+$/g, ""))
    .filter(Boolean);
}

// Returns whichever of NAMES the address has. A part that is not understood comes as the code.
export function askedBy({ search, hash }) {
  const asked = {};
  for (const [text, isOurs] of [[search, false], [hash, true]]) {
    for (const part of parts(text)) {
      const [, name, value] = /^(\w+)\s*[=:]\s*(.*)$/s.exec(part) ?? [];
      if (NAMES.includes(name?.toLowerCase())) asked[name.toLowerCase()] = value;
      else if (/^today$/i.test(part) || gameOf(part)) asked.code = part;
      // Other sites add their own to a query, and a page has its anchors.
      else if (isOurs && part !== "top" && !document.getElementById(part)) asked.code ??= part;
    }
  }
  if (/^today$/i.test(asked.code)) asked.code = todaysCode();
  return asked;
}
