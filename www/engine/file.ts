import type { CommonModule } from "../generated/types.js";
import { refusal } from "./refusal.js";

type CommonCalls = CommonModule["calls"];

/** The first module of every widget offers these calls. */
export interface CommonEngine {
  load(): Promise<void>;
  call<N extends keyof CommonCalls>(name: N, request: CommonCalls[N]["request"]): CommonCalls[N]["response"];
}

/** Refuses a file by its size alone, before it is read into memory. */
export function checkSize(engine: CommonEngine, size: number): void {
  engine.call("checkFileSize", size);
}

function checkFile(engine: CommonEngine, file: string | Uint8Array): void {
  if (typeof file !== "string" && !ArrayBuffer.isView(file)) throw refusal("expected-file", {}, "file");
  checkSize(engine, typeof file === "string" ? file.length : file.byteLength);
}

export function bytesOf(engine: CommonEngine, file: string | Uint8Array): Uint8Array {
  checkFile(engine, file);
  if (typeof file === "string") return new TextEncoder().encode(file);
  return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
}

/** The text of a file, in any of the encodings that spreadsheets save. */
export function textOf(engine: CommonEngine, file: string | Uint8Array): string {
  if (typeof file !== "string") return engine.call("decode", bytesOf(engine, file));
  checkFile(engine, file);
  return file;
}

interface CsvEngine {
  call(name: "csv", rows: string[][]): string;
}

/** CSV text, in which users' text stays text. */
export function csvOf(engine: CsvEngine, rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String));
  return engine.call("csv", cells);
}
