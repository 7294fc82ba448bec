import type { TableDominance, TableDomination, TableGame } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { loadSolver } from "../solver.js";
import { useGameWords } from "../words.js";

/** The dominated strategies of a table, and their removal in turn. */
export function TableElimination({ game, isStale }: { game: TableGame; isStale: boolean }) {
  const { t, mix, players } = useGameWords();
  const answer = useAnswer(
    async (signal) => (await loadSolver()).resultHere("tableDominance", { ...game, kind: "table" }, signal),
    [game],
  );
  const found = answer.isOld ? undefined : answer.value;
  const claim = ({ player, strategy, isStrict, by }: TableDomination) => {
    const own = game.strategies[player] ?? [];
    const text = t.dominates(mix(by, own), isStrict, own[strategy] ?? "", players(game.players)[player] ?? "");
    return <li key={`${player} ${strategy}`}>{text}</li>;
  };
  const summary = ({ dominated, strict, triesMixes }: TableDominance) => {
    if (dominated.length === 0) return triesMixes ? t.noneDominated : t.noneDominatedByOne;
    if (strict.length === 0) return t.onlyWeak;
    const isGone = (player: number, strategy: number) =>
      strict.some((step) => step.player === player && step.strategy === strategy);
    const left = game.strategies.map((own, player) => own.filter((_, strategy) => !isGone(player, strategy)));
    return left.every((own) => own.length === 1)
      ? t.solvable(left.join(", "))
      : t.leavesTable(left.map((own) => own.length).join(" × "));
  };
  const weak = found?.dominated.filter(({ isStrict }) => !isStrict) ?? [];
  return (
    <Card title={t.elimination} area="elimination">
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">{found ? summary(found) : t.searching}</p>
        {Boolean(found?.strict.length) && <ol class="claims turns">{found?.strict.map(claim)}</ol>}
        {weak.length > 0 && <ul class="claims">{weak.map(claim)}</ul>}
      </div>
    </Card>
  );
}
