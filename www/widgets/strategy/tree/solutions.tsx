import type { Ref } from "preact";
import { useMemo, useState } from "preact/hooks";
import { games } from "../../../engine/games.js";
import type { Resolution, SetPlay } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { attempt } from "../../runtime/attempt.js";
import { OneEquilibrium } from "../one-equilibrium.js";
import { useOneEquilibrium } from "../solver.js";
import { useGameWords } from "../words.js";
import { Drawing } from "./drawing.js";
import { branchesOf, pathTo } from "./layout.js";
import type { TreeGame } from "./model.js";
import { Normal } from "./normal.js";

const NO_PLAYS: SetPlay[] = [];

/** A tree, solved by backward induction where every player sees all, and else by one equilibrium. */
export function Solutions({ game, isStale, svg }: { game: TreeGame; isStale: boolean; svg: Ref<SVGSVGElement> }) {
  const { t, pair, players } = useGameWords();
  const names = players(game.players);
  const branches = useMemo(() => branchesOf(game.nodes), [game]);
  const induction = useMemo(() => attempt(() => games.call("induction", game)).value, [game]);
  const answer = useOneEquilibrium(induction ? undefined : game);
  const [lit, setLit] = useState<number[]>();
  const [pointed, point] = useState<SetPlay>();
  const steps = induction?.steps ?? [];
  const playhead = usePlayhead(steps.length + 1, useViewState(`${STEP}induction`, steps.length));
  const step = steps[playhead.step - 1];
  const tell = ({ node, best, payoffs }: Resolution) => {
    const { player, actions = [] } = game.nodes[node] ?? {};
    if (player === undefined) return t.averages(pair(payoffs));
    const [first = "", ...tied] = best.map((action) => actions[action]);
    return `${t.takes(names[player] ?? "", first, pair(payoffs))} ${tied.length > 0 ? t.tied(tied.join(", ")) : ""}`;
  };
  const story = step ? tell(step) : t.fromTheLeaves;
  const placeOf = ({ nodes: [first = 0] }: SetPlay) => {
    const { set } = game.nodes[first] ?? {};
    const path = pathTo(branches, first).join(" · ") || t.atTheStart;
    // A file from Gambit only numbers its sets.
    return set === undefined ? path : /^\d*$/.test(set) ? `[${set}] ${path}` : set;
  };
  const plays = (answer.isDone && answer.value?.sets) || NO_PLAYS;
  return (
    <>
      <Card title={t.tree} area="tree" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
        <div class={`stack ${isStale ? "stale" : ""}`}>
          <p class="finding">
            {induction ? t.inductionGives(pair(induction.payoffs)) : t.imperfect}
            <small>{induction ? steps.some(({ best }) => best.length > 1) && t.hasTies : t.imperfectHelp}</small>
          </p>
          <Drawing
            svg={svg}
            game={game}
            branches={branches}
            settled={steps.slice(0, playhead.step)}
            plays={plays}
            lit={lit}
            pointed={pointed?.nodes}
          />
          {steps.length > 0 && (
            <>
              <p class="reason">{story}</p>
              <Stepper playhead={playhead} position={`${playhead.step} / ${steps.length}`} story={story} />
            </>
          )}
        </div>
      </Card>
      {!induction && (
        <OneEquilibrium
          players={names}
          answer={answer}
          isStale={isStale}
          actionsAt={({ nodes: [first = 0] }) => game.nodes[first]?.actions ?? []}
          placeOf={placeOf}
          onPoint={point}
        />
      )}
      <Normal game={game} isStale={isStale} onLit={setLit} />
    </>
  );
}
