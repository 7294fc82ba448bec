import type { RefObject } from "preact";
import { Button } from "../button.js";
import { useLocale } from "../locale.js";
import { saveSvg } from "./save.js";

/** A chart's title, with the button that saves its picture. */
export function Caption({ title, svg }: { title: string; svg: RefObject<SVGSVGElement | null> }) {
  const { words } = useLocale();
  return (
    <figcaption class="row head">
      <h3>{title}</h3>
      <Button
        look="quiet"
        icon="save"
        label={words.saveSvg(title)}
        onClick={() => svg.current && saveSvg(svg.current, title)}
      />
    </figcaption>
  );
}
