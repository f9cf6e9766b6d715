// The OLED and the piezo.

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [226, 242, 255];
const FULL_CONTRAST = 0xcf;
const VOLUME = 0.05; // a square wave is harsh

const canvas = document.querySelector("canvas");
const picture = new ImageData(WIDTH, HEIGHT);
picture.data.forEach((_, at) => (picture.data[at] = LIT[at % 4] ?? 0));

// Every pixel of the game covers the same whole number of the display's.
new ResizeObserver(([{ contentRect }]) => {
  const scale = Math.max(1, Math.floor(((contentRect.width - 4) * devicePixelRatio) / WIDTH));
  canvas.style.width = `${(scale * WIDTH) / devicePixelRatio}px`;
}).observe(canvas.parentElement);

// `pages` are in the panel's order: eight rows of 128 bytes, each a column with bit 0 on top.
export function show(pages, flipped) {
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const y = Math.floor(at / WIDTH);
    const lit = (pages[(y >> 3) * WIDTH + (at % WIDTH)] >> (y & 7)) & 1;
    picture.data[(flipped ? WIDTH * HEIGHT - 1 - at : at) * 4 + 3] = lit * 255;
  }
  canvas.getContext("2d").putImageData(picture, 0, 0);
}

export function light(contrast) {
  canvas.style.opacity = 0.4 + (0.6 * contrast) / FULL_CONTRAST;
}

const REST_AFTER_MS = 1000;
let audio, note, rest;

// A browser allows sound only during a key press or a click, or as a finger is lifted.
export function allowSound() {
  audio ??= window.AudioContext && new AudioContext();
  if (!audio || note) return;
  audio.resume();
  tone(0);
}

export function tone(hertz) {
  note?.stop();
  note = null;
  clearTimeout(rest);
  if (!audio) return;
  if (hertz) {
    audio.resume();
    note = new OscillatorNode(audio, { type: "square", frequency: hertz });
    note.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
    note.start();
  } else {
    rest = setTimeout(() => audio.suspend(), REST_AFTER_MS); // silence costs processor time too
  }
}
