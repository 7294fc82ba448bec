import { checkSmall, readTabs, type Tab, tidyText } from "../../runtime/files.js";
import { onDemand } from "../../runtime/on-demand.js";

/** In pixels: small enough for dozens to fit in the browser's storage. */
const LONGEST_SIDE = 320;

export interface Thing {
  name: string;
  /** As a data URL. */
  picture?: string;
}

/** The engine that reads and writes tables, which a ranking can do without until then. */
export async function loadTables() {
  const { rating } = await onDemand(import("../../../engine/rating.js"));
  await rating.load();
  return rating;
}

/** The list in a file, or in each sheet of a workbook. Of a table, it is the column of names. */
export async function listsIn(file: Blob): Promise<Tab[]> {
  const rating = await loadTables();
  const tabs = await readTabs(rating, checkSmall(file));
  return tabs.map(({ name, content }) => ({ name, content: rating.call("readList", tidyText(content)) }));
}

export const thingsIn = (list: string): Thing[] => namesIn(list).map((name) => ({ name }));

/** One name a line, without bullets or numbers; or a single line of them with commas. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  const names = (lines.length > 1 ? lines : text.split(/[,;\t]/)).map((line) =>
    line
      .replace(/^\s*([-*•]|\d+[.)])\s+/, "")
      .trim()
      .normalize(),
  );
  return [...new Set(names.filter(Boolean))];
}

export async function pictureIn(file: File): Promise<Thing> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  const context = canvas.getContext("2d");
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Every browser writes these two formats. JPEG is far smaller, but has no transparency.
  const pixels = context?.getImageData(0, 0, canvas.width, canvas.height).data;
  const isOpaque = pixels?.every((value, index) => index % 4 !== 3 || value === 255);
  const picture = canvas.toDataURL(isOpaque ? "image/jpeg" : "image/png", 0.8);
  return { name: file.name.replace(/\.\w+$/, "").normalize(), picture };
}
