import type { RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { games } from "../../../engine/games.js";
import type { NormalForm } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { saveSvg } from "../../../ui/chart/save.js";
import { Editor } from "../../../ui/editor.js";
import { Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { attempt } from "../../runtime/attempt.js";
import { useSay } from "../../runtime/failure.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useFiles } from "../files.js";
import { useEquilibria } from "../matrix/analyses.js";
import { Equilibria } from "../matrix/equilibria.js";
import { useGameWords } from "../words.js";
import { Drawing } from "./drawing.js";
import { spotsOf } from "./layout.js";
import { readTree, type TreeGame, type TreeModel, type Work } from "./model.js";

const MOST_DRAWN = 600;

function TreeCard({
  game,
  lit,
  isStale,
  svg,
}: {
  game: TreeGame;
  lit?: number[];
  isStale: boolean;
  svg: RefObject<SVGSVGElement | null>;
}) {
  const { t, pair, players } = useGameWords();
  const [spots, solved] = useMemo(
    () => [spotsOf(game.nodes), attempt(() => games.call("induction", game)).value] as const,
    [game],
  );
  const steps = solved?.steps ?? [];
  const playhead = usePlayhead(steps.length + 1, useViewState(`${STEP}induction`, steps.length));
  const step = steps[playhead.step - 1];
  const tell = ({ node, best, payoffs }: (typeof steps)[number]) => {
    const { player, actions = [] } = game.nodes[node] ?? {};
    const [first = "", ...tied] = best.map((action) => actions[action]);
    return player === undefined
      ? t.averages(pair(payoffs))
      : `${t.takes(players(game.players)[player] ?? "", first, pair(payoffs))} ${tied.length > 0 ? t.tied(tied.join(", ")) : ""}`;
  };
  const story = step ? tell(step) : t.fromTheLeaves;
  return (
    <Card title={t.tree} area="tree" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">
          {solved ? t.inductionGives(pair(solved.payoffs)) : t.imperfect}
          <small>{solved ? steps.some(({ best }) => best.length > 1) && t.hasTies : t.imperfectHelp}</small>
        </p>
        {spots.length > MOST_DRAWN ? (
          <p class="notice">{t.tooLargeToDraw(MOST_DRAWN)}</p>
        ) : (
          <Drawing svg={svg} game={game} spots={spots} settled={steps.slice(0, playhead.step)} lit={lit} />
        )}
        {steps.length > 0 && (
          <>
            <p class="reason">{story}</p>
            <Stepper playhead={playhead} position={`${playhead.step} / ${steps.length}`} story={story} />
          </>
        )}
      </div>
    </Card>
  );
}

function Normal({ form, isStale, onLit }: { form: NormalForm; isStale: boolean; onLit(nodes?: number[]): void }) {
  const { t } = useGameWords();
  const search = useEquilibria(form.matrix);
  const onPoint = (cell?: [number, number]) =>
    onLit(cell?.flatMap((strategy, seat) => form.moves[seat]?.[strategy] ?? []));
  return (
    <Equilibria
      title={t.normalForm}
      game={form.matrix}
      search={search}
      isStale={isStale}
      threats={form.emptyThreats}
      onPoint={onPoint}
    />
  );
}

export function TreeView({ model }: { model: TreeModel }) {
  const { t } = useGameWords();
  const say = useSay();
  const work = model.work;
  const text = work.example ? t.trees[work.example][1] : (work.text ?? "");
  const read = useMemo(() => attempt(() => readTree(text)), [text]);
  // While the outline can't be read, the drawing keeps the last one that could.
  const last = useRef<TreeGame>(undefined);
  last.current = read.value ?? last.current;
  const game = last.current;
  const form = useMemo(() => game && attempt(() => games.call("normalForm", game)), [game]);
  const svg = useRef<SVGSVGElement>(null);
  const [lit, setLit] = useState<number[]>();
  const files = useFiles({
    game: read.value,
    onGame: (game, text, name) => model.importGame(game, text, name),
    saveSvg: (name) => svg.current && saveSvg(svg.current, name),
  });
  const options = [
    ...(work.text === undefined ? [] : [["", t.yourGame] as const]),
    ...Object.entries(t.trees).map(([key, [title]]) => [key, title] as const),
  ];
  const open = (example: string) => {
    files.clear();
    if (example) model.chooseExample(example as Work["example"]);
  };
  return (
    <div class="stack" {...files.drop}>
      <Toolbar>
        <Select label={t.example} isLabelHidden value={work.example ?? ""} onChange={open} options={options} />
        {files.tools}
      </Toolbar>
      {files.messages}
      <div class={`forms ${(game?.nodes.length ?? 0) > 16 ? "broad" : ""}`}>
        <Card title={t.outline} area="outline">
          <Editor
            label={t.outline}
            text={text}
            tones={new Map(read.problems.map(({ line = 0 }) => [line, "bad"]))}
            messages={read.problems.map((problem) => ({ ...problem, text: say(problem) }))}
            onText={(text) => model.type(text)}
            onLine={(line) => line ?? model.endGesture()}
          />
          <Disclosure title={t.howToWrite}>
            <p class="help">{t.grammar}</p>
          </Disclosure>
        </Card>
        {game && <TreeCard game={game} lit={lit} isStale={!read.value} svg={svg} />}
        {form?.value && <Normal form={form.value} isStale={!read.value} onLit={setLit} />}
        {form?.problems[0] && (
          <Card title={t.normalForm} area="equilibria">
            <p class="notice">{say(form.problems[0])}</p>
          </Card>
        )}
      </div>
    </div>
  );
}
