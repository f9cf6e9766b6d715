// The handheld: runs the game's main loop when something is due, and never otherwise.

import { watchButtons } from "./buttons.js";
import { index, start } from "./runtime.js";
import * as screen from "./screen.js";
import { seededBytes } from "./seed.js";
import { Storage, fromHex, toHex } from "./storage.js";

const NOTHING = -1;
const TICK_MS = 10;
const LONGEST_TICK_MS = 100;
const NEWS_MS = 200; // for what another tab has stored to reach this one
const ENTROPY_BYTES = 8;
const NOT_KEPT = "This browser is not keeping the game. Download the save before you leave.";

const element = (id) => document.getElementById(id);
const storage = new Storage();
let game, timer, seeded, news = "", muted = false, halted = false;
// The clock stands still while the page rests, so the screen never dims or sleeps.
let clock = 0, then = performance.now();

function say(text = news) {
  news = text;
  const status = [news, storage.failing ? NOT_KEPT : ""].join(" ").trim();
  if (element("status").textContent !== status) element("status").textContent = status;
}

// The game has a screen for its own faults. This is for those of the interpreter under it.
function call(action, ...values) {
  try {
    return !halted && action(...values);
  } catch (error) {
    console.error(error);
    halted = true;
    say("The game has stopped. Your save is kept: reload the page.");
  }
}

// Starts again from the stored save if another tab has changed it, and says whether one had.
function catchUp() {
  if (halted || !storage.isBehind()) return false;
  powerOn();
  say("Another tab has played on. Choose Continue to go on from there.");
  return true;
}

function run(event = NOTHING) {
  clearTimeout(timer);
  if (halted) return;
  const now = performance.now();
  clock += Math.min(now - then, timer ? LONGEST_TICK_MS : 0);
  then = now;
  if (catchUp()) return;
  if (event & 1 && event !== NOTHING) news = "";
  const busy = call(game.run, event);
  timer = busy && !document.hidden ? setTimeout(run, TICK_MS) : null;
  say();
}

function powerOn(link = ["", 0, ""]) {
  screen.tone(0);
  call(game.powerOn, ...link);
  run();
}

// Returns what the address asks for, once: a reload goes on with the game instead.
async function takeLink() {
  const asked = new URLSearchParams(location.hash.slice(1) || location.search);
  const [code, seed] = ["code", "seed"].map((name) => asked.get(name)?.trim());
  if (!code && !seed) return;
  history.replaceState(null, "", location.pathname);
  if (seed && !(/^-?\d{1,100}$/.test(seed) && crypto.subtle)) {
    say("A link's seed is a whole number, and needs https.");
  } else if (seed) {
    seeded = await seededBytes(String(BigInt(seed)), ENTROPY_BYTES);
  }
  const dive = /^(\d\d?)-([1-8]{4})$/.exec(code);
  const descent = /^D([0-4]?)-([1-8]{5})$/i.exec(code);
  if (dive && dive[1] >= 1 && dive[1] <= index.dives) return ["dive", +dive[1], dive[2]];
  if (descent) return ["descent", +descent[1], descent[2]];
  if (code) say("The link's code names no dive or Descent.");
}

// A link begins a game with no press. Behind a window that is being played, it could do so in the
// moment that news of a move takes to arrive, so it waits for the player to turn to it.
function follow(link) {
  if (!link || document.hasFocus() || window !== top) return powerOn(link);
  powerOn();
  window.onfocus = () => {
    window.onfocus = null;
    say("");
    powerOn(link);
  };
}

function urandom(count) {
  const bytes = seeded ?? crypto.getRandomValues(new Uint8Array(count));
  seeded = null;
  return toHex(bytes);
}

function download() {
  catchUp();
  const href = URL.createObjectURL(new Blob([fromHex(storage.load())]));
  Object.assign(document.createElement("a"), { href, download: "thirdbeat.sav" }).click();
}

async function upload(file) {
  if (file.size > index.saveLimit) return say(`${file.name} is too large to be a save.`);
  const log = toHex(new Uint8Array(await file.arrayBuffer()));
  const fault = index.saveFaults[game.fault(log)];
  if (fault) return say(`${file.name} ${fault}.`);
  catchUp();
  const asked = storage.load();
  if (!confirm(`Replace all games and records in this browser with ${file.name}?`)) return;
  // The answer is about the save as it was, and news of a later one waits behind the question.
  await new Promise((resume) => setTimeout(resume, NEWS_MS));
  if (storage.load() !== asked) {
    powerOn();
    return say(`The game has moved on meanwhile, so ${file.name} was not loaded.`);
  }
  storage.store(log);
  powerOn();
  say(`Loaded ${file.name}.`);
}

await start({
  page: {
    connect: (powerOn, run, fault) => (game = { powerOn, run, fault }),
    ticks: () => Math.floor(clock),
    tone: (hertz) => screen.tone(muted || document.hidden ? 0 : hertz),
    restart: () => setTimeout(powerOn),
    show: (pixels, flipped) => screen.show(fromHex(pixels), flipped),
    light: screen.light,
    load: () => storage.load(),
    store: (log) => storage.store(log),
    urandom,
  },
});
follow(await takeLink());

watchButtons((event) => {
  if (event & 1) screen.allowSound();
  run(event);
});
addEventListener("hashchange", async () => {
  const link = await takeLink();
  if (link || seeded) follow(link);
});
document.addEventListener("visibilitychange", () => {
  screen.tone(0);
  run();
});

element("mute").onclick = () => {
  element("mute").ariaPressed = muted = !muted;
  screen.tone(0);
};
element("download").onclick = download;
element("upload").onclick = () => element("file").click();
element("file").onchange = async ({ target }) => {
  if (target.files.length) await upload(target.files[0]).catch(() => say("That file cannot be read."));
  target.value = "";
};
for (const button of document.querySelectorAll("footer button")) {
  button.disabled = false;
  // After a click, Enter must be the game's A again.
  button.addEventListener("click", (event) => event.detail && button.blur());
}
