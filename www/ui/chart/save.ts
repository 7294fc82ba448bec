import { download } from "../download.js";

const PROPERTIES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "paint-order",
  "opacity",
  "font-family",
  "font-size",
  "font-weight",
];

/** Saves a drawing with the styles that it has on the page. */
export function saveSvg(svg: SVGSVGElement, name: string): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const property of PROPERTIES) copies[index]?.setAttribute(property, style.getPropertyValue(property));
  });
  for (const cursor of copy.querySelectorAll(".cursor")) cursor.remove();
  download(`${name}.svg`, "image/svg+xml", new XMLSerializer().serializeToString(copy));
}
