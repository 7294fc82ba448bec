// Printing. A widget lays its drawings out by script, which does not run between the screen and the paper.

import { widgetsIn } from "../../widgets/runtime/panels.js";
import { whenReady } from "../dom.js";

const PAPER_WIDTH = 700;

/** Widgets load as they near the viewport, which on paper they never do. */
export function loadAll(article: HTMLElement): Promise<unknown> {
  const waiting = widgetsIn(article).filter((host) => !host.dataset.state);
  for (const host of waiting) {
    host.setAttribute("loading", "eager");
    // It is read when the tag is connected.
    host.parentNode?.insertBefore(host, host.nextSibling);
  }
  const ready = Promise.all(waiting.map((host) => new Promise<void>((resolve) => whenReady(host, resolve))));
  return Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 10_000))]);
}

/** Narrows the page first, so that its figures need less shrinking. */
export async function printLesson(article: HTMLElement): Promise<void> {
  await loadAll(article);
  article.classList.add("narrowed");
  await new Promise((resolve) => setTimeout(resolve, 200));
  print();
  article.classList.remove("narrowed");
}

/** Has each widget keep its layout on paper, shrunk to fit. */
export function keepLayouts(): void {
  addEventListener("beforeprint", () => {
    for (const { style, offsetWidth } of widgetsIn(document.body)) {
      if (offsetWidth > 0)
        Object.assign(style, { width: `${offsetWidth}px`, zoom: Math.min(1, PAPER_WIDTH / offsetWidth) });
    }
  });
  addEventListener("afterprint", () => {
    for (const { style } of widgetsIn(document.body)) Object.assign(style, { width: "", zoom: "" });
  });
}
