// What a tier list asks of the engine: each class's standing, and the cells of the sheet that are not read.
import { useMemo } from "preact/hooks";
import { bestOf } from "../../../engine/job.js";
import type { Class, Rules, SheetCells, Standing } from "../../../generated/types.js";
import { useAnswer, type ViewAnswer } from "../../runtime/use-answer.js";
import { loadSolver } from "../model/solver.js";
import { NO_CELLS, unreadCells } from "../model/unread.js";
import { allClasses, type Work } from "../model/work.js";

/** The longest that a ranking is refined. */
const RANKING_MS = 60_000;
/** The rows move at most this often, so that they can be read meanwhile. */
const REDRAW_MS = 700;
const PAUSE_MS = 500;

export function useRanking(classes: Class[], rules?: Rules): ViewAnswer<Standing[]> {
  return useAnswer<Standing[]>(
    async (signal, show) => {
      const { balance } = await loadSolver();
      let nextDraw = 0;
      const onProgress = (standings: Standing[]) => {
        const hasBegun = standings.some(({ winRate, hpEdge }) => winRate !== 50 || hpEdge !== 0);
        if (performance.now() < nextDraw || !hasBegun) return;
        nextDraw = performance.now() + REDRAW_MS;
        show(standings);
      };
      return bestOf(
        await balance.runInPool("tierList", { classes, rules }, { signal, onProgress, timeMs: RANKING_MS }),
      );
    },
    [classes, rules],
    PAUSE_MS,
  );
}

export function useUnreadCells(work: Work): SheetCells {
  const classes = allClasses(work);
  const names = useMemo(() => classes.map(({ name }) => name).join("\n"), [classes]);
  const { value } = useAnswer(() => unreadCells(work), [names, work.sheet, work.keptCells]);
  return value?.rows.length === classes.length ? value : NO_CELLS;
}
