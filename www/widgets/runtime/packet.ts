// A widget's work as it travels: JSON in a file, and the same deflated, in base64url, in a link or a tag.

import { problem, Refusal, refusal } from "../../engine/refusal.js";
import type { View } from "../../ui/view-state.js";

/** The format of all saved and shared work. */
export const VERSION = 1;

export const LARGEST_PACKET = 2_000_000;

export const tooLarge = (): Error => refusal("packet-too-large", { max: LARGEST_PACKET / 1e6 });

export const damaged = (cause?: unknown): Error => new Refusal([problem("bad-packet")], cause);

/** The JSON in a `state`. Unpacking stops at the limit. */
export async function unpack(state: string): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(state.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    // Fed in small pieces, since each is inflated whole.
    const pieces = Array.from({ length: Math.ceil(bytes.length / 1024) }, (_, index) =>
      bytes.subarray(1024 * index, 1024 * (index + 1)),
    );
    const source = new ReadableStream({
      pull: (stream) => (pieces.length > 0 ? stream.enqueue(pieces.shift()) : stream.close()),
    });
    await source.pipeThrough(new DecompressionStream("deflate")).pipeTo(
      new WritableStream({
        write(chunk) {
          size += chunk.length;
          if (size > LARGEST_PACKET) throw new RangeError();
          chunks.push(chunk);
        },
      }),
    );
  } catch (cause) {
    throw size > LARGEST_PACKET ? tooLarge() : damaged(cause);
  }
  return new Blob(chunks).text();
}

export const widgetOf = (host: Element): string => host.localName.replace("duelab-", "");

/** Battles are fought with the rosters of Balance, so the two widgets have the same documents. */
export const familyOf = (widget: string): string => (widget === "battle" ? "balance" : widget);

/** The JSON that `workIn` reads. */
export const packetOf = (host: Element, work: object, view: View): string =>
  JSON.stringify({ version: VERSION, widget: widgetOf(host), ...work, view });

function viewIn({ view }: { view?: unknown }): View {
  const isPlain = ([, value]: [string, unknown]) => ["string", "number", "boolean"].includes(typeof value);
  return Object.fromEntries(Object.entries(Object(view)).filter(isPlain)) as View;
}

/** The work in some JSON, which must be that of the widget in `host`. */
export const workIn = <T>(json: string, host: Element, check: (work: T) => T) =>
  workOfWidget(json, widgetOf(host), check);

/** The same, for a widget by its name. */
export function workOfWidget<T>(json: string, wanted: string, check: (work: T) => T): { work: T; view: View } {
  let version = 0;
  let widget = "";
  try {
    const packet = JSON.parse(json);
    ({ version, widget } = packet);
    if (version === VERSION && familyOf(widget) === familyOf(wanted))
      return { work: check(packet), view: viewIn(packet) };
  } catch (cause) {
    throw damaged(cause);
  }
  if (version > VERSION) throw refusal("newer-version", { found: version, max: VERSION });
  throw version === VERSION && widget ? refusal("other-widget", { found: String(widget) }) : damaged();
}
