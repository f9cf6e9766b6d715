// Turns fingers, the keyboard and gamepads into the handheld's six buttons.

const KEYS = ["up", "down", "left", "right", "a", "b"];
const KEYBOARD = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  z: "a", a: "a", enter: "a", " ": "a",
  x: "b", b: "b", escape: "b", backspace: "b",
};
// Whatever a keyboard has where an English one has Z and X, so that A and B lie side by side.
const PLACES = { KeyZ: "a", KeyX: "b" };
const GAMEPAD = { 12: "up", 13: "down", 14: "left", 15: "right", 0: "a", 1: "b", 9: "b" };
const STICK = [["left", "right"], ["up", "down"]];
// Two thresholds keep a stick that rests near one of them from chattering.
const STICK_PRESSES_AT = 0.6;
const STICK_RELEASES_AT = 0.37;
const GAMEPAD_POLL_MS = 16;

// Calls `send` with each key event: the key's number * 2, plus 1 if it went down.
export function watchButtons(send) {
  const holders = new Map(); // a button is down for as long as anything holds it
  const down = new Set();

  function hold(holder, key) {
    if (key) holders.set(holder, key);
    else holders.delete(holder);
    const held = new Set(holders.values());
    for (const name of [...down, ...held]) {
      const pressed = held.has(name);
      if (pressed === down.has(name)) continue;
      down[pressed ? "add" : "delete"](name);
      document.querySelector(`[data-key="${name}"]`).classList.toggle("held", pressed);
      send(KEYS.indexOf(name) * 2 + pressed);
    }
  }

  const releaseAll = () => [...holders.keys()].forEach((holder) => hold(holder));
  addEventListener("blur", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
  watchPointers(hold, holders);
  watchKeyboard(hold);
  watchGamepads(hold, holders);
}

function watchPointers(hold, holders) {
  for (const button of document.querySelectorAll("[data-key]")) {
    button.onpointerdown = (event) => {
      event.preventDefault(); // or the button would take the keyboard's focus
      window.focus(); // which a frame would otherwise never get
      if (event.button === 0) hold(event.pointerId, button.dataset.key);
    };
    button.oncontextmenu = (event) => event.preventDefault();
    // A screen reader, or Enter on a button that has the focus, clicks with no pointer.
    button.onclick = (event) => {
      if (event.detail || event.pointerType) return;
      hold("click", button.dataset.key);
      hold("click");
    };
  }
  addEventListener("pointermove", (event) => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (under?.dataset.key !== holders.get(event.pointerId)) hold(event.pointerId);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, (event) => hold(event.pointerId));
  }
}

function watchKeyboard(hold) {
  addEventListener("keydown", (event) => {
    const key = KEYBOARD[event.key.toLowerCase()] ?? PLACES[event.code];
    const activates = event.target.matches("button, a") && ["Enter", " "].includes(event.key);
    if (!key || activates || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, key);
  });
  addEventListener("keyup", (event) => hold(event.code));
  navigator.keyboard?.getLayoutMap().then((letters) => {
    for (const [place, key] of Object.entries(PLACES)) {
      const letter = letters.get(place);
      if (letter && (KEYBOARD[letter] ?? key) === key) {
        document.getElementById(`key-${key}`).textContent = letter.toUpperCase();
      }
    }
  }, () => {}); // a frame may not ask
}

// Gamepads send no events, so they are polled, but only while one is there to be heard.
function watchGamepads(hold, holders) {
  let timer;
  function poll() {
    clearTimeout(timer);
    const pads = document.hidden ? [] : [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
    for (const [number, key] of Object.entries(GAMEPAD)) {
      hold(`pad ${number}`, pads.some((pad) => pad.buttons[number]?.pressed) && key);
    }
    STICK.forEach((keys, axis) => {
      const needed = holders.has(`stick ${axis}`) ? STICK_RELEASES_AT : STICK_PRESSES_AT;
      const push = pads.map((pad) => pad.axes[axis]).find((value) => Math.abs(value) >= needed);
      hold(`stick ${axis}`, push && keys[+(push > 0)]);
    });
    if (pads.length) timer = setTimeout(poll, GAMEPAD_POLL_MS);
  }
  addEventListener("gamepadconnected", poll);
  document.addEventListener("visibilitychange", poll);
  poll();
}
