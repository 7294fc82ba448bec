import { LARGEST_PACKET, tooLarge } from "../packet.js";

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
