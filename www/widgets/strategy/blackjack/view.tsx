import { useMemo, useState } from "preact/hooks";
import { blackjack } from "../../../api/automata-engine.js";
import { problemsOf } from "../../../api/problems.js";
import type { RawProblem } from "../../../generated/types.js";
import { blackjack as english } from "../../../locales/en/strategy/blackjack.js";
import { blackjack as french } from "../../../locales/fr/strategy/blackjack.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Select } from "../../../ui/field.js";
import { dropping, FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { attempt } from "../../attempt.js";
import { Editing, Toolbar } from "../../editing.js";
import { Failure } from "../../failure.js";
import { textIn } from "../../source.js";
import type { Store } from "../../store.js";
import { DealCard } from "./deal.js";
import { Grids } from "./grids.js";
import { League } from "./league.js";
import { RulesCard } from "./rules.js";
import { Versus } from "./versus.js";
import { type Entry, LabContext, MOST_STRATEGIES, type Strategy, type Work } from "./work.js";
import { Worth } from "./worth.js";

export function BlackjackView({ store, shown }: { store: Store<Work>; shown: { text: string } }) {
  const { language, format } = useLocale();
  const t = language === "fr" ? french : english;
  const work = store.history.present;
  const [failure, setFailure] = useState<RawProblem[]>([]);
  const [line, setLine] = useState<number>();
  const { ask, optimum, known } = useMemo(() => {
    const ask = blackjack(work.settings, language);
    return { ask, optimum: ask("optimum", {}), known: new WeakMap<Entry, Strategy>() };
  }, [work.settings, language]);
  const strategies = work.strategies.map((entry) => {
    const [name, rules] = entry.preset ? t.presets[entry.preset] : [t.yours];
    const text = entry.text ?? rules ?? optimum.strategy;
    const check = known.get(entry)?.check ?? attempt(() => ask("check", { text }));
    const strategy = known.get(entry) ?? {
      name: entry.name ?? name,
      text,
      check,
      isPlayable: check.value?.gaps.length === 0,
    };
    known.set(entry, strategy);
    return strategy;
  });
  const own = strategies[work.own];
  const rival = strategies[work.rival];
  if (!own || !rival) return null;
  shown.text = own.text;

  const update = (changes: Partial<Work>, gesture?: string) =>
    store.push({ ...store.history.present, ...changes }, gesture);
  const edit = (changes: Entry, gesture?: string) => {
    const { strategies, own } = store.history.present;
    update({ strategies: strategies.with(own, { ...strategies[own], ...changes }) }, gesture);
  };
  const isFull = strategies.length >= MOST_STRATEGIES;
  const add = (entries: Entry[]) =>
    isFull ||
    update({ strategies: [...work.strategies, ...entries].slice(0, MOST_STRATEGIES), own: strategies.length });
  const open = async (files: File[]) => {
    setFailure([]);
    try {
      add(
        await Promise.all(
          files.map(async (file) => ({ name: file.name.replace(/\.\w+$/, ""), text: await textIn(file) })),
        ),
      );
    } catch (error) {
      setFailure(problemsOf(error));
    }
  };
  return (
    <LabContext.Provider value={{ store, work, t, format, ask, optimum, strategies, own, rival, update, edit }}>
      <Editing store={store}>
        <div class="stack blackjack" {...dropping(open)}>
          <Toolbar store={store}>
            <Select
              label={t.strategy}
              isLabelHidden
              value={String(work.own)}
              onChange={(index) => update({ own: Number(index) })}
              options={strategies.map(({ name }, index) => [String(index), name])}
            />
            <Button
              icon="plus"
              label={t.add}
              isOff={isFull}
              onClick={() => add([{ name: t.numbered(strategies.length + 1), text: own.text }])}
            />
            <FileButton label={t.import} accept=".txt,text/plain" isMultiple onFiles={open} />
            <Button icon="save" label={t.export} onClick={() => download(`${own.name}.txt`, "text/plain", own.text)} />
          </Toolbar>
          <Failure of={failure} />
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
      </Editing>
    </LabContext.Provider>
  );
}
