import { useDuel } from "./context.js";

/** Something whose win rate may be off by `error` points. */
type Figures = { error?: number } | undefined;

export const largestError = (all: Figures[]): number =>
  all.reduce((most, figures) => Math.max(most, figures?.error ?? 0), 0);

/** Says how far the figures above it may be off, unless they are all exact. */
export function Inexact({ of }: { of: Figures[] }) {
  const { t, points } = useDuel();
  const error = largestError(of);
  return error > 0 ? <small class="inexact">{t.inexact(points(error))}</small> : null;
}
