// Joins a visitor's runtime and the game. The checks and the joining are the command's own Python.

import program from "./joiner.js";
import { load } from "./runtime.js";

const element = (id) => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
let hardware, board, python, job;

function offer(group, choices, pick) {
  group.replaceChildren(group.querySelector("legend"), ...choices.map((choice) => {
    // After Back, a browser would otherwise tick it again, and tell nobody.
    const radio = make("input", { type: "radio", name: group.id, autocomplete: "off" });
    radio.onchange = () => pick(choice);
    return make("label", {}, radio, choice.title);
  }));
}

function pickHardware(picked) {
  hardware = picked;
  offer(element("model"), hardware.boards, pickBoard);
  element("model").hidden = hardware.boards.length === 1;
  element("wiring").innerHTML = hardware.wiring;
  pickBoard(element("model").hidden ? hardware.boards[0] : null);
}

function pickBoard(picked) {
  board = picked;
  reset("");
  element("steps").hidden = !board;
  const runtimes = Object.values(board?.runtimes ?? {}).filter((runtime) => runtime.download);
  element("runtimes").replaceChildren(...runtimes.map(({ title, download }) =>
    make("li", {}, make("a", { href: download, target: "_blank" }, `${title} for ${board.title}`))));
}

// Withdraws the last file, and any that is being made, which may be for another board.
function reset(status) {
  job = null;
  element("done").hidden = true;
  URL.revokeObjectURL(element("result").href);
  element("status").textContent = status;
}

class Refusal extends Error {}

function insist(refusal) {
  if (refusal) throw new Refusal(`${refusal.replace(/\.$/, "")}.`);
}

async function fetchDisk(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => {
    throw new Error("the game's files for this board need a network connection.");
  });
  if (!response.ok) throw new Error("the site has changed, so reload this page.");
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

async function join(file, { id, runtimes }) {
  python ??= await load(program);
  const joiner = python.pyimport("host_sim.web.joiner");
  insist(joiner.refusal_of_size(file.name, file.size));
  const content = new Uint8Array(await file.arrayBuffer());
  python.FS.writeFile("runtime.uf2", content);
  const [refusal, name, needsSource] = joiner.examine(file.name, id);
  insist(refusal);
  const disk = runtimes[name][needsSource ? "source" : "bytecode"];
  insist(disk.refusal);
  python.FS.writeFile("disk.bin", await fetchDisk(disk.file));
  python.FS.writeFile("runtime.uf2", content); // another may have been dropped meanwhile
  joiner.join();
  return { joined: python.FS.readFile("game.uf2"), ...runtimes[name] };
}

async function take(file) {
  if (!file) return;
  if (!board) return reset("Pick your hardware and its board first.");
  reset(`Reading ${file.name}…`);
  const mine = (job = join(file, board));
  try {
    const { joined, title, advice } = await mine;
    if (job !== mine) return;
    const download = `thirdbeat-${hardware.name}.uf2`;
    const href = URL.createObjectURL(new Blob([joined]));
    Object.assign(element("result"), { href, download, textContent: `Download ${download}` });
    element("advice").replaceChildren(...advice.map((line) => make("li", {}, line.replaceAll("`", ""))));
    element("status").textContent = `Joined ${title} for ${board.title} and the game.`;
    element("done").hidden = false;
    element("done").scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (job !== mine) return;
    const isRefusal = error instanceof Refusal;
    reset(isRefusal ? error.message.replaceAll("`", "") : `The file could not be made: ${error.message}`);
    element("status").scrollIntoView({ block: "nearest" });
  }
}

offer(element("hardware"), program.hardware, pickHardware);
element("file").onchange = ({ target }) => {
  take(target.files[0]);
  target.value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  take(event.dataTransfer.files[0]);
});
