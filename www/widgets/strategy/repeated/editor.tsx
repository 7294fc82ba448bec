import type { MachineState } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { Menu } from "../../../ui/menu.js";
import type { RepeatedModel } from "./model.js";
import { Setting } from "./setting.js";
import { useRepeatedWords } from "./words.js";
import { type Entry, entryOf, MOST_STATES, MOST_STRATEGIES, PRESETS, type Preset } from "./work.js";

/** What led to a state that is removed leads to the first. */
function withoutState(states: MachineState[], removed: number): MachineState[] {
  const renumbered = (target: number) => (target === removed ? 0 : target - Number(target > removed));
  return states.toSpliced(removed, 1).map((state) => ({ ...state, next: state.next.map(renumbered) }));
}

/** The states of one strategy, and the list of strategies. */
export function MachineEditor({ model, index }: { model: RepeatedModel; index: number }) {
  const { t, nameOf } = useRepeatedWords();
  const { strategies } = model.work;
  const entry = strategies[index];
  if (!entry) return null;
  const { states } = entry;
  const name = nameOf(entry);
  /** A preset's name says what it does, so an edited one gets another. */
  const setStates = (next: MachineState[], gesture?: string) =>
    model.changeStrategy(index, { states: next, name: entry.name ?? t.edited(name) }, gesture).length === 0;
  const add = (added: Entry) => {
    model.change({ strategies: [...strategies, added] });
    model.setView({ own: strategies.length });
  };
  const targets = states.map((_, rank) => [String(rank), String(rank + 1)] as const);
  const row = (state: MachineState, rank: number) => (
    <tr key={rank}>
      <th scope="row">{rank + 1}</th>
      <td>
        <Setting
          label={t.cooperatesIn(rank + 1)}
          isLabelHidden
          hint={t.chanceHint}
          text={state.cooperates}
          onText={(text) => setStates(states.with(rank, { ...state, cooperates: text.trim() }), `chance ${rank}`)}
        />
      </td>
      {state.next.map((target, outcome) => (
        <td key={outcome}>
          <Select
            label={t.nextAfter(rank + 1, t.outcomes[outcome] ?? "")}
            isLabelHidden
            value={String(target)}
            options={targets}
            onChange={(next) =>
              setStates(states.with(rank, { ...state, next: state.next.with(outcome, Number(next)) }))
            }
          />
        </td>
      ))}
      <td onClickCapture={ignoreSecondClick}>
        <Button
          look="quiet"
          icon="cross"
          label={t.removeState(rank + 1)}
          isOff={states.length < 2}
          onClick={() => setStates(withoutState(states, rank))}
        />
      </td>
    </tr>
  );
  const adding = strategies.length < MOST_STRATEGIES && (
    <Menu<Preset | "copy">
      label={t.addStrategy}
      icon="plus"
      options={[
        ["copy", t.copyOf(name)],
        ...(Object.keys(PRESETS) as Preset[]).map((preset) => [preset, t.presets[preset]] as const),
      ]}
      onChoose={(choice) => add(choice === "copy" ? { ...entry, name: t.copyOf(name) } : entryOf(choice))}
    />
  );
  return (
    <Card title={t.strategy} area="machine" tools={adding}>
      <div class="row" onClickCapture={ignoreSecondClick}>
        <input
          class="line"
          type="text"
          aria-label={t.name}
          value={name}
          onInput={(event) => model.changeStrategy(index, { name: event.currentTarget.value }, "name")}
          onBlur={() => model.endGesture()}
        />
        <Button
          look="quiet"
          icon="bin"
          label={t.remove(name)}
          isOff={strategies.length < 2}
          onClick={() => model.change({ strategies: strategies.toSpliced(index, 1) })}
        />
      </div>
      <Scroller label={t.states}>
        <table key={index} class="states">
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                {t.state}
              </th>
              <th scope="col" rowSpan={2}>
                {t.cooperates}
              </th>
              <th scope="colgroup" colSpan={t.outcomes.length}>
                {t.nextState}
              </th>
              <td rowSpan={2} />
            </tr>
            <tr>
              {t.outcomes.map((outcome) => (
                <th key={outcome} scope="col">
                  {outcome}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{states.map(row)}</tbody>
        </table>
      </Scroller>
      <div>
        <Button
          icon="plus"
          isOff={states.length >= MOST_STATES}
          onClick={() => setStates([...states, { cooperates: "0", next: [0, 0, 0, 0] }])}
        >
          {t.addState}
        </Button>
      </div>
      <small>{t.editorHelp}</small>
    </Card>
  );
}
