import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useWidth } from "../hooks.js";
import { Caption } from "./caption.js";
import { type Layout, layOut, type Plot } from "./layout.js";
import { Axes, Marks } from "./marks.js";

/** A chart with handles on it, which `children` draws. What it shows must also be said in words nearby. */
export function Figure({
  title,
  height,
  plot,
  children,
}: {
  title: string;
  height: number;
  plot: Plot;
  children(layout: Layout): ComponentChildren;
}) {
  const [box, width] = useWidth<HTMLElement>();
  const svg = useRef<SVGSVGElement>(null);
  const parts = { plot, layout: layOut(plot, width, height), width };
  return (
    <figure class="chart" ref={box}>
      <Caption title={title} svg={svg} />
      {/* biome-ignore lint/a11y: a group, since its handles take the focus */}
      <svg ref={svg} width={width} height={height} role="group" aria-label={title}>
        <rect class="paper" width={width} height={height} />
        {width > 0 && [<Axes key="axes" {...parts} />, <Marks key="marks" {...parts} />, children(parts.layout)]}
      </svg>
    </figure>
  );
}
