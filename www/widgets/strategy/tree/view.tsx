import { useMemo, useRef } from "preact/hooks";
import { notationWith } from "../../../engine/games.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { saveSvg } from "../../../ui/chart/save.js";
import { Editor } from "../../../ui/editor.js";
import { Select } from "../../../ui/field.js";
import { attempt } from "../../runtime/attempt.js";
import { useSay } from "../../runtime/failure.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useFiles } from "../files.js";
import { NotationContext } from "../notation.js";
import { useGameWords } from "../words.js";
import { readTree, type TreeGame, type TreeModel, type Work } from "./model.js";
import { Solutions } from "./solutions.js";

/** An outline with no longer a line, and no more lines, leaves room for three cards side by side. */
const LONGEST_NARROW_LINE = 26;
const MOST_NARROW_LINES = 8;

function isBroad(text: string): boolean {
  const lines = text.trim().split("\n");
  return lines.length > MOST_NARROW_LINES || lines.some((line) => line.length > LONGEST_NARROW_LINE);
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
  const notation = useMemo(() => notationWith(text), [game]);
  const svg = useRef<SVGSVGElement>(null);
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
      <div class={`forms ${isBroad(text) ? "broad" : ""}`}>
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
        <NotationContext.Provider value={notation}>
          {game && <Solutions game={game} isStale={!read.value} svg={svg} />}
        </NotationContext.Provider>
      </div>
    </div>
  );
}
