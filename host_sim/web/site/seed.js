// The bytes that `--seed N` gives the desktop's board: CPython's random.Random("N").randbytes.
// That is MT19937, keyed by the text and its SHA-512.

const SIZE = 624;
const AHEAD = 397;

export async function seededBytes(seed, count) {
  const text = new TextEncoder().encode(seed);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-512", text));
  const number = [...text, ...digest].reverse();
  const key = new Uint32Array(Math.ceil(number.length / 4));
  number.forEach((byte, at) => (key[at >> 2] |= byte << (8 * (at & 3))));

  const state = new Uint32Array(SIZE);
  const stirred = (at, factor) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let at = 1; at < SIZE; at++) state[at] = stirred(at, 1812433253) + at;
  for (let step = 0; step < 2 * SIZE - 1; step++) {
    const at = 1 + (step % (SIZE - 1));
    const word = step % key.length;
    if (step < SIZE) state[at] = (state[at] ^ stirred(at, 1664525)) + key[word] + word;
    else state[at] = (state[at] ^ stirred(at, 1566083941)) - at;
    if (at === SIZE - 1) state[0] = state[at];
  }
  state[0] = 0x80000000;

  return Uint8Array.from({ length: count }, (_, place) => {
    const at = place >> 2;
    const joined = (state[at] & 0x80000000) | (state[at + 1] & 0x7fffffff);
    let word = state[at + AHEAD] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> (8 * (place & 3));
  });
}
