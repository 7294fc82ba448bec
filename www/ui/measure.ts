const FAMILY = 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';
const MOST_KNOWN = 5000;

const known = new Map<string, number>();
let pen: CanvasRenderingContext2D | null | undefined;

function widthAt100(text: string): number {
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return 65 * text.length;
  if (known.size > MOST_KNOWN) known.clear();
  pen.font = `600 100px ${FAMILY}`;
  known.set(text, pen.measureText(text).width);
  return known.get(text) ?? 0;
}

/** The width of the longest of some texts, in semibold at `size` pixels. Figures are all as wide as a zero. */
export function widest(texts: string[], size: number): number {
  const widths = texts.map((text) => text.replace(/\d/g, "0")).map((text) => known.get(text) ?? widthAt100(text));
  return Math.ceil((1.04 * size * Math.max(0, ...widths)) / 100);
}

/** A text cut short to fit a width. */
export function fitted(text: string, size: number, room: number): string {
  let kept = [...text].slice(0, 40);
  let shown = text;
  while (kept.length > 1 && widest([shown], size) > room) {
    kept = kept.slice(0, -1);
    shown = `${kept.join("")}…`;
  }
  return shown;
}
