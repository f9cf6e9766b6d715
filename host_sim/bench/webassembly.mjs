// Usage: node webassembly.mjs INTERPRETER FOLDER
// Runs the generator `work` of FOLDER/main.py one step a call, since this build of MicroPython
// collects garbage only between calls.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [interpreter, folder] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(interpreter));
// An unused stack moves the heap to high addresses, as on a board. At low ones, the collector takes
// ordinary bytes of a save for pointers, and keeps up to 10 KB of dead code.
const python = await loadMicroPython({ stdout: console.log, pystack: 2 ** 26 });

function copy(from, to) {
  python.FS.mkdir(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), `${to}/${entry.name}`];
    if (entry.isDirectory()) copy(source, target);
    else python.FS.writeFile(target, readFileSync(source));
  }
}

copy(folder, "/game");
python.FS.chdir("/game");
try {
  python.runPython("from main import work");
  do python.runPython("over = next(work, True)");
  while (!python.globals.get("over"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
