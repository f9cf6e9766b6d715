// Downloads MicroPython and the bundle, and starts one on the other.

import { loadMicroPython } from "./micropython.js";

const FOLDER = "/thirdbeat"; // as on a board
const progress = document.querySelector("progress");

async function get(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} is missing (${response.status}).`);
  return response;
}

async function download(name, type = "") {
  const reader = (await get(name)).body.getReader();
  const chunks = [];
  for (let read; !(read = await reader.read()).done; chunks.push(read.value)) {
    progress.value += read.value.length;
  }
  return new Blob(chunks, { type });
}

export const index = await (await get("thirdbeat.json")).json();

// `modules` are the JavaScript objects that Python can import.
export async function start(modules) {
  if (!window.WebAssembly) throw new Error("this browser has no WebAssembly.");
  Object.assign(progress, { max: index.bytes, value: 0 });
  const [wasm, bundle] = await Promise.all([
    download("micropython.wasm", "application/wasm"), // whatever the host calls it
    download("thirdbeat.bin"),
  ]);
  if (wasm.size + bundle.size !== index.bytes) throw new Error("a download was cut short.");
  const python = await loadMicroPython({ url: URL.createObjectURL(wasm), stdout: console.log });
  const bytes = new Uint8Array(await bundle.arrayBuffer());
  let at = 0;
  for (const [name, size] of index.files) {
    const path = `${FOLDER}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes.subarray(at, (at += size)));
  }
  python.FS.chdir(FOLDER);
  for (const [name, module] of Object.entries(modules)) python.registerJsModule(name, module);
  python.runPython("from firmware.browser.main import main; main()");
  progress.hidden = true;
}
