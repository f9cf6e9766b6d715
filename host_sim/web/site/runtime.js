// Downloads MicroPython, and a program for it.

import { loadMicroPython } from "./micropython.js";

const FOLDER = "/thirdbeat"; // as on a board
const progress = document.querySelector("progress");

async function download(name, type = "") {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing (${response.status}). Reload the page.`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read; !(read = await reader.read()).done; chunks.push(read.value)) {
    progress.value += read.value.length;
  }
  return new Blob(chunks, { type });
}

// Returns an interpreter whose working folder holds the program's files.
export async function load(program) {
  if (!window.WebAssembly) throw new Error("this browser has no WebAssembly.");
  Object.assign(progress, { max: program.bytes, value: 0, hidden: false });
  const [wasm, bundle] = await Promise.all([
    download("micropython.wasm", "application/wasm"), // whatever the host calls it
    download(program.name),
  ]).finally(() => (progress.hidden = true));
  if (wasm.size + bundle.size !== program.bytes) throw new Error("a download was cut short.");
  const python = await loadMicroPython({ url: URL.createObjectURL(wasm), stdout: console.log });
  const bytes = new Uint8Array(await bundle.arrayBuffer());
  let at = 0;
  for (const [name, size] of program.files) {
    const path = `${FOLDER}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes.subarray(at, (at += size)));
  }
  python.FS.chdir(FOLDER);
  return python;
}
