import { problem, refusal } from "./problems.js";

const LARGEST_FILE = 100_000_000;

export function checkFile(file: string | Uint8Array): void {
  if (typeof file !== "string" && !ArrayBuffer.isView(file)) throw refusal([problem("expected-file", {}, "file")]);
  if (file.length > LARGEST_FILE) throw refusal([problem("file-too-large", { max: LARGEST_FILE / 1e6 })]);
}

export function bytesOf(file: string | Uint8Array): Uint8Array {
  return typeof file === "string"
    ? new TextEncoder().encode(file)
    : new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
}

/** The text of a file. `decode` gives that of some bytes, as JSON. */
export function textOf(file: string | Uint8Array, decode: (bytes: Uint8Array) => string): string {
  checkFile(file);
  return typeof file === "string" ? file : JSON.parse(decode(bytesOf(file)));
}
