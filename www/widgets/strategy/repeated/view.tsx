import { useMemo } from "preact/hooks";
import { repeated } from "../../../engine/repeated.js";
import { Menu } from "../../../ui/menu.js";
import { useViewState } from "../../../ui/view-state.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { MachineEditor } from "./editor.js";
import { MatchCard } from "./match.js";
import type { RepeatedModel } from "./model.js";
import { Population } from "./population.js";
import { TournamentCard } from "./tournament.js";
import { useRepeatedWords } from "./words.js";
import { contestOf, EXAMPLES, type Example } from "./work.js";

export function RepeatedView({ model }: { model: RepeatedModel }) {
  const { t } = useRepeatedWords();
  const { work } = model;
  const { tournament, evolution } = useMemo(() => repeated.call("contest", contestOf(work)), [work]);
  const [wantedOwn] = useViewState("own", 0);
  const [wantedRival] = useViewState("rival", 1);
  const listed = (index: number) => Math.max(0, Math.min(index, work.strategies.length - 1));
  const pair = { own: listed(wantedOwn), rival: listed(wantedRival) };
  return (
    <div class={`stack repeated ${model.hasUnreadField ? "unread" : ""}`}>
      <Toolbar>
        <Menu
          label={t.startFrom}
          icon="folder"
          options={(Object.keys(EXAMPLES) as Example[]).map((example) => [example, t.examples[example]])}
          onChoose={(example) => model.chooseExample(example)}
        />
      </Toolbar>
      <TournamentCard model={model} tournament={tournament} {...pair} />
      <div class="cards">
        <MatchCard model={model} tournament={tournament} {...pair} />
        <MachineEditor model={model} index={pair.own} />
      </div>
      <Population model={model} evolution={evolution} />
    </div>
  );
}
