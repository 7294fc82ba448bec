// What a tag says: its data and its attributes.
import { refusal } from "../../engine/refusal.js";

/** The file that a tag names in `src`, or holds in a child script. */
export async function sourceOf(host: HTMLElement): Promise<Blob | undefined> {
  const src = host.getAttribute("src");
  if (!src) {
    const text = host.querySelector(':scope > script:is([type="text/plain"], [type="application/json"])')?.textContent;
    // The page's own indentation is no part of the data.
    const margin = new RegExp(`^${/^[ \t]*(?=\S)/m.exec(text ?? "")?.[0] ?? ""}`, "gm");
    return text?.trim() ? new Blob([text.replace(margin, "").replace(/^\n+/, "").trimEnd()]) : undefined;
  }
  const failure = (reason: string) => refusal("not-fetched", { found: src, reason });
  const response = await fetch(src).catch((error: Error) => Promise.reject(failure(error.message)));
  if (!response.ok) throw failure(`HTTP ${response.status}`);
  return response.blob();
}

/** The number in an attribute. What is no number is left as text, for the engine to refuse. */
export function numberIn(host: HTMLElement, name: string, fallback: number): number {
  const text = host.getAttribute(name);
  return text === null ? fallback : Number.isFinite(Number(text)) && text.trim() ? Number(text) : (text as never);
}
