/** How far into a drawing the pointer is, in the drawing's own pixels. It may be shown enlarged, as in full screen. */
export function acrossIn(svg: SVGSVGElement | null, { clientX }: MouseEvent): number {
  const box = svg?.getBoundingClientRect();
  return svg && box?.width ? ((clientX - box.left) * svg.clientWidth) / box.width : 0;
}
