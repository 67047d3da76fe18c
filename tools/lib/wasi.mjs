// node wasi.mjs MODULE ARGUMENT...: runs a WASI program with all of this machine's files in its reach.
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const env = { ...process.env, PWD: process.cwd() };
const wasi = new WASI({ version: "preview1", args, env, preopens: { "/": "/" }, returnOnExit: true });
const module = new WebAssembly.Module(readFileSync(args[0]));
try {
  process.exitCode = wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));
} catch (trap) {
  console.error(trap);
  process.exitCode = 134; // as after abort(); Node's own 1 would pass for a verdict
}
