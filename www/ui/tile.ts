/** The look of a cell of a matrix, from −1, far behind, to 1, far ahead. */
export function tileLook(lean: number): { class: string; style: Record<string, string> } {
  const strength = Math.min(Math.abs(lean), 1) ** 0.8;
  return { class: lean < 0 ? "tile behind" : "tile", style: { "--lean": `${Math.round(100 * strength)}%` } };
}
