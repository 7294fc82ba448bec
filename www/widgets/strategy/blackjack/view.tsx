import { useMemo, useState } from "preact/hooks";
import { blackjack } from "../../../engine/blackjack.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Select } from "../../../ui/field.js";
import { dropping, FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { attempt } from "../../runtime/attempt.js";
import { Failure } from "../../runtime/failure.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { automataWords } from "../automata-lab.js";
import { BlackjackContext, type Strategy } from "./context.js";
import { DealCard } from "./deal.js";
import { Grids } from "./grids.js";
import { League } from "./league.js";
import { type BlackjackModel, type Entry, MOST_STRATEGIES, spell } from "./model.js";
import { RulesCard } from "./rules.js";
import { Versus } from "./versus.js";
import { Worth } from "./worth.js";

export function BlackjackView({ model }: { model: BlackjackModel }) {
  const { language, format } = useLocale();
  const t = automataWords.in(language).blackjack;
  const { work, isFull } = model;
  const [line, setLine] = useState<number>();
  const { game, optimum, known } = useMemo(() => {
    const game = { settings: work.settings, language };
    return { game, optimum: blackjack.call("optimum", game), known: new WeakMap<Entry, Strategy>() };
  }, [work.settings, language]);
  const checked = (entry: Entry): Strategy => {
    const { name, text } = spell(entry, work.settings, language);
    const check = attempt(() => blackjack.call("check", { ...game, text }));
    return { name, text, check, isPlayable: check.value?.gaps.length === 0 };
  };
  const strategies = work.strategies.map((entry) => {
    const strategy = known.get(entry) ?? checked(entry);
    known.set(entry, strategy);
    return strategy;
  });
  const own = strategies[work.own];
  const rival = strategies[work.rival];
  if (!own || !rival) return null;

  const edit = (changes: Entry, gesture?: string) => model.edit(changes, language, gesture);
  const open = (files: File[]) => model.openFiles(files);
  return (
    <BlackjackContext.Provider value={{ model, work, t, format, game, optimum, strategies, own, rival, edit }}>
      <div class="stack blackjack" {...dropping(open)}>
        <Toolbar>
          <Select
            label={t.strategy}
            isLabelHidden
            value={String(work.own)}
            onChange={(index) => model.chooseOwn(Number(index))}
            options={strategies.map(({ name }, index) => [String(index), name])}
          />
          <Button
            icon="plus"
            label={t.add}
            isOff={isFull}
            onClick={() => model.add([{ name: t.numbered(strategies.length + 1), text: own.text }])}
          />
          <FileButton label={t.import} accept=".txt,text/plain" isMultiple onFiles={open} />
          <Button icon="save" label={t.export} onClick={() => download(`${own.name}.txt`, "text/plain", own.text)} />
        </Toolbar>
        <Failure of={model.fileProblems} />
        {isFull && <p class="notice">{t.full(MOST_STRATEGIES)}</p>}
        <RulesCard line={line} onLine={setLine} />
        <Grids line={line} onLine={setLine} />
        {own.isPlayable && (
          <>
            <div class="cards">
              <Worth />
              <DealCard />
            </div>
            <Versus />
          </>
        )}
        <League />
      </div>
    </BlackjackContext.Provider>
  );
}
