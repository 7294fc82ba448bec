// The pages of Balance and of battles take a spreadsheet that is dropped or pasted anywhere on them.
import type { DuelModel } from "../widgets/duel/model/model.js";
import { running } from "../widgets/runtime/page.js";
import { whenReady } from "./dom.js";

const host = document.querySelector("duelab-balance, duelab-battle") as HTMLElement;

function importInto(act: (importer: DuelModel["importer"]) => void): void {
  whenReady(host, () => {
    const model = running.get(host)?.model as DuelModel;
    act(model.importer);
  });
}

/** A dialog, or a field in which the reader is typing, keeps what is pasted into it. */
const isForField = (event: Event) =>
  event
    .composedPath()
    .some((target) => target instanceof Element && target.matches("input[type=text], textarea, dialog"));

document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  importInto((importer) => importer.openFile(file));
});

document.addEventListener("paste", (event) => {
  const { clipboardData } = event;
  if (!clipboardData || event.defaultPrevented || isForField(event)) return;
  const text = clipboardData.getData("text/plain");
  const [file] = clipboardData.files;
  importInto((importer) => importer.receive(text, file));
});
