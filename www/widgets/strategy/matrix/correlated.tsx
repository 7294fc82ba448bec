import type { MatrixGame } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { useViewState } from "../../../ui/view-state.js";
import { Failure } from "../../runtime/failure.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { loadSolver } from "../solver.js";
import { useGameWords } from "../words.js";
import { Bimatrix } from "./bimatrix.js";

function Mediator({ game }: { game: MatrixGame }) {
  const { t, pair } = useGameWords();
  const answer = useAnswer(
    async (signal) => (await loadSolver()).resultHere("correlated", { ...game, kind: "matrix" }, signal),
    [game],
  );
  const found = answer.isOld ? undefined : answer.value;
  if (answer.problems.length > 0) return <Failure of={answer.problems} />;
  if (!found) return <p class="help">{t.searching}</p>;
  const cell = (row: number, col: number) => {
    const chance = found.chances[row]?.[col];
    return chance === "0" ? {} : { look: "played", mark: <b class="chance">{chance}</b> };
  };
  return (
    <>
      <p class="help">
        <b>{t.correlatedPays(pair(found.payoffs))}</b> {t.correlatedHelp}
      </p>
      <Bimatrix label={t.correlated} game={game} cell={cell} />
    </>
  );
}

/** The correlated equilibrium with the greatest sum of payoffs. It is worked out once it is opened. */
export function Correlated({ game }: { game: MatrixGame }) {
  const { t } = useGameWords();
  const [isOpen, setOpen] = useViewState("correlated", false);
  return (
    <Disclosure
      title={t.correlated}
      isOpen={isOpen}
      onToggle={(isNowOpen) => isNowOpen !== isOpen && setOpen(isNowOpen)}
    >
      {isOpen && <Mediator game={game} />}
    </Disclosure>
  );
}
