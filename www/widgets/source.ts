import { problem, refusal } from "../api/problems.js";

/** The file that a tag names in `src`, or holds in a child script. */
export async function sourceOf(host: HTMLElement): Promise<Blob | undefined> {
  const src = host.getAttribute("src");
  if (!src) {
    const text = host.querySelector(':scope > script:is([type="text/plain"], [type="application/json"])')?.textContent;
    // The page's own indentation is no part of the data.
    return text?.trim() ? new Blob([text.replace(/^ +/gm, "").replace(/^\n+/, "")]) : undefined;
  }
  const failure = (reason: string) => refusal([problem("not-fetched", { found: src, reason })]);
  const response = await fetch(src).catch((error: Error) => Promise.reject(failure(error.message)));
  if (!response.ok) throw failure(`HTTP ${response.status}`);
  return response.blob();
}
