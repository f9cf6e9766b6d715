// Asks the browser to keep the save for good, and says so once if it will not promise that.

import { remember, remembers } from "./storage.js";

const PATIENCE_MS = 15000; // Firefox asks the player, who may never answer
const IN_A_FRAME = "Inside another site, a browser may erase your game as soon as you leave. " +
  "Open the game in a tab of its own, or keep a copy of the save.";
const AFTER_A_WEEK = "This browser may erase your game, as Safari does after a week away. " +
  "Keep a copy of the save, or play from your home screen.";

let asked = false;

// Call it when there is something to lose.
export async function askToKeep() {
  if (asked) return;
  asked = true;
  const promised = await Promise.race([
    navigator.storage?.persist?.().catch(() => false),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  const isFramed = window !== top; // where no promise outlasts the other site's visit
  if ((promised && !isFramed) || remembers("warned")) return;
  remember("warned", true);
  const box = document.getElementById("keeping");
  box.querySelector("p").textContent = isFramed ? IN_A_FRAME : AFTER_A_WEEK;
  box.hidden = false;
  for (const button of box.querySelectorAll("button")) {
    button.addEventListener("click", () => (box.hidden = true));
  }
}
