// The handheld: runs the game's main loop when something is due, and never otherwise.

import { watchButtons } from "./buttons.js";
import { askToKeep } from "./keeping.js";
import * as links from "./links.js";
import { keepOffline } from "./offline.js";
import { load } from "./runtime.js";
import * as screen from "./screen.js";
import { seededBytes } from "./seed.js";
import { Storage, fromHex, remember, remembers, toHex } from "./storage.js";
import program from "./thirdbeat.js";

const NOTHING = -1;
const A = 4; // its place among the keys
const TICK_MS = 10;
const LONGEST_TICK_MS = 100;
const NEWS_MS = 200; // for what another tab has stored to reach this one
const ENTROPY_BYTES = 8;
const NOT_KEPT = "This browser is not keeping the game. Download the save before you leave.";

const element = (id) => document.getElementById(id);
const storage = new Storage();
let game, timer, seeded, lastRun, rival, news = "", muted = remembers("muted"), halted = false;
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
  say("Another tab has played on, so this one has restarted with its save.");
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
  const before = storage.load();
  const busy = call(game.run, event);
  if (event !== NOTHING && storage.load() !== before && !storage.failing) askToKeep();
  offerRun(call(game.finishedRun));
  timer = busy && !document.hidden ? setTimeout(run, TICK_MS) : null;
  say();
}

function powerOn(link = ["", 0, ""]) {
  screen.tone(0);
  call(game.powerOn, ...link);
  run();
}

// The offer stays after the run's last screen, which a press may have hurried past.
function offerRun(finished) {
  if (!finished) return;
  lastRun = finished.split(" ");
  element("share").textContent = `Copy a link: ${lastRun[1]} points in ${lastRun[0]}`;
  element("share").hidden = false;
  if (rival?.game === String(links.gameOf(lastRun[0]))) news = rival.words;
}

async function share() {
  const link = links.linkTo(...lastRun);
  try {
    await navigator.clipboard.writeText(link);
    say(`Copied ${link}`);
  } catch {
    say(`This page may not copy. The link is ${link}`);
  }
}

// Returns the game that the address asks for, once: a reload goes on with the save instead.
async function takeLink() {
  const { code, seed, score } = links.askedBy(location);
  if (code === undefined && seed === undefined) return;
  history.replaceState(null, "", location.pathname);
  const link = code && links.gameOf(code);
  const words = link && /^\d{1,5}$/.test(score) ? `The score to beat is ${+score}.` : "";
  rival = { game: String(link), words };
  say(words);
  if (code !== undefined && !link) say(`The link's ${links.quote(code)} names no dive or Descent.`);
  if (/^-?\d{1,100}$/.test(seed) && crypto.subtle) {
    seeded = await seededBytes(String(BigInt(seed)), ENTROPY_BYTES);
  } else if (seed !== undefined) {
    say(`A seed is a whole number, and needs https. The link has ${links.quote(seed)}.`);
  }
  return link || undefined;
}

// A link begins a game with no press. Behind a window that is being played, it could do so in the
// moment that news of a move takes to arrive, so it waits for the player to turn to it.
function follow(link) {
  if (!link || document.hasFocus() || window !== top) return powerOn(link);
  powerOn();
  window.onfocus = () => {
    window.onfocus = null;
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
  if (file.size > program.saveLimit) return say(`${file.name} is too large to be a save.`);
  const log = toHex(new Uint8Array(await file.arrayBuffer()));
  const fault = program.saveFaults[game.fault(log)];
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

function mute(isMuted) {
  element("mute").setAttribute("aria-pressed", (muted = isMuted));
  screen.tone(0);
}

mute(muted);
const python = await load(program);
python.registerJsModule("page", {
  connect: (powerOn, run, fault, isAtTitle, finishedRun) => {
    game = { powerOn, run, fault, isAtTitle, finishedRun };
  },
  ticks: () => Math.floor(clock),
  tone: (hertz) => screen.tone(muted || document.hidden ? 0 : hertz),
  restart: () => setTimeout(powerOn),
  show: (pixels, flipped) => screen.show(fromHex(pixels), flipped),
  light: screen.light,
  load: () => storage.load(),
  store: (log) => storage.store(log),
  urandom,
});
python.runPython("from firmware.browser.main import main; main()");
follow(await takeLink());
keepOffline(() => (element("update").hidden = false));

for (const gesture of ["keydown", "mousedown", "touchend", "click"]) {
  addEventListener(gesture, screen.allowSound, true);
}
watchButtons((event) => {
  if (navigator.userActivation?.isActive) screen.allowSound(); // as for a gamepad
  run(event);
});
// Anywhere but on the title, a stray touch could be a fatal move.
element("bezel").onclick = () => {
  if (!call(game.isAtTitle)) return say(halted ? news : "Play with the buttons: the screen takes no touch.");
  run(A * 2 + 1);
  run(A * 2);
};
addEventListener("hashchange", async () => {
  const link = await takeLink();
  if (link || seeded) follow(link);
  if (!location.hash) scrollTo(0, 0);
});
document.addEventListener("visibilitychange", () => {
  screen.tone(0);
  run();
});

element("mute").onclick = () => {
  mute(!muted);
  remember("muted", muted);
};
element("daily").onclick = () => {
  const code = links.todaysCode();
  powerOn(links.gameOf(code));
  say(`Today's Descent is ${code}. Its score is for sharing, and sets no record.`);
};
element("share").onclick = share;
element("update").onclick = () => location.reload();
element("download").onclick = element("rescue").onclick = download;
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
