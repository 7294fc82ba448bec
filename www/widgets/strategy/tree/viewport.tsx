import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { useWidth } from "../../../ui/hooks.js";
import { useGameWords } from "../words.js";

/** A drawing shrinks by itself only while its text stays legible. */
const LEAST_FITTED_SCALE = 0.66;
const LEAST_SCALE = 0.2;
const MOST_SCALE = 2;
const ZOOM = 1.3;
/** In pixels: the height of the box, and the room kept for its scroll bar. */
const HEIGHT = 640;
const BAR = 12;

interface Props {
  width: number;
  height: number;
  /** More tools, for a drawing that has parts out of sight. */
  tools?: ComponentChildren;
  children(scale: number): ComponentChildren;
}

/** A box in which a drawing fits if it can, and is zoomed and dragged if it can't. */
export function Viewport({ width, height, tools, children }: Props) {
  const { t } = useGameWords();
  const [box, room] = useWidth<HTMLDivElement>();
  const [chosen, zoom] = useState<number>();
  const isDragging = useRef(false);
  const across = (room - BAR) / width;
  const scale = chosen ?? Math.max(LEAST_FITTED_SCALE, Math.min(1, across));
  const whole = Math.min(1, across, (HEIGHT - BAR) / height);
  const drag = ({ buttons, movementX, movementY }: PointerEvent) => {
    if (isDragging.current && buttons === 1) box.current?.querySelector(".scroller")?.scrollBy(-movementX, -movementY);
  };
  return (
    <div
      ref={box}
      class="viewport"
      onPointerDown={({ pointerType, target }) =>
        (isDragging.current = pointerType === "mouse" && target instanceof SVGElement)
      }
      onPointerMove={drag}
    >
      {(whole < scale || chosen !== undefined || tools) && (
        <div class="row zoom">
          {tools}
          <Button look="quiet" onClick={() => zoom(Math.max(LEAST_SCALE, whole))}>
            {t.fit}
          </Button>
          <Button
            look="quiet"
            icon="minus"
            label={t.zoomOut}
            isOff={scale <= LEAST_SCALE}
            onClick={() => zoom(scale / ZOOM)}
          />
          <Button
            look="quiet"
            icon="plus"
            label={t.zoomIn}
            isOff={scale >= MOST_SCALE}
            onClick={() => zoom(scale * ZOOM)}
          />
        </div>
      )}
      <Scroller label={t.tree}>{children(scale)}</Scroller>
    </div>
  );
}
