/** Runs the library, off the page's thread. */
import type { FromWorker, ToWorker } from "./protocol";

interface Library {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  answer(name: number, texts: number): number;
}

let askedAt = 0;
let reportedAt = 0;
let library: Promise<Library>;

function send(message: FromWorker): void {
  postMessage(message);
}

/** Gives the seconds since the question came. */
function progress(done: number, total: number): number {
  const now = performance.now();
  if (now - reportedAt >= 100) {
    reportedAt = now;
    send({ done, total });
  }
  return (now - askedAt) / 1000;
}

async function load(base64: string): Promise<Library> {
  const code = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  // The C library is linked with calls for files, which it never makes.
  const absent = new Proxy({}, { get: () => () => 52 });
  const imports = { page: { progress }, wasi_snapshot_preview1: absent };
  const loaded = (await WebAssembly.instantiate(code, imports)).instance
    .exports as unknown as Library;
  loaded._initialize();
  return loaded;
}

function ask(c: Library, texts: readonly string[]): string {
  const encoded = texts.map((text) => new TextEncoder().encode(`${text.replaceAll("\0", "?")}\0`));
  const block = c.malloc(encoded.reduce((size, bytes) => size + 4 + bytes.length, 0));
  if (block === 0) return "!out of memory";
  const first = block + 4 * texts.length;
  let address = first;
  encoded.forEach((bytes, i) => {
    new DataView(c.memory.buffer).setUint32(block + 4 * i, address, true);
    new Uint8Array(c.memory.buffer).set(bytes, address);
    address += bytes.length;
  });
  askedAt = reportedAt = performance.now();
  const start = c.answer(first, block + 4);
  c.free(block);
  const memory = new Uint8Array(c.memory.buffer);
  return new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data === "string") library = load(data);
  else
    library
      .then((c) => ask(c, data))
      .then(send, (error: unknown) => {
        send(`!this browser cannot run the game (${String(error)})`);
      });
};
