import { LARGEST_PACKET, tooLarge, VERSION } from "../packet.js";
import { running } from "../page.js";

export const widgetOf = (host: Element): string => host.localName.replace("duelab-", "");

/** The work in a tag, as the JSON that `workIn` reads. */
export function packetOf(host: Element): string {
  return JSON.stringify({ version: VERSION, widget: widgetOf(host), ...running.get(host)?.model.shared() });
}

/** What `unpack` undoes. */
export async function pack(json: string): Promise<string> {
  const text = new Blob([json]);
  if (text.size > LARGEST_PACKET) throw tooLarge();
  const bytes = new Uint8Array(
    await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
