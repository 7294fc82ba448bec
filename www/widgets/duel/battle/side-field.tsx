// The field in which a side is typed.
import { useId, useLayoutEffect } from "preact/hooks";
import type { Squad } from "../../../generated/types.js";
import { useDraft } from "../../../ui/hooks.js";
import { attempt } from "../../runtime/attempt.js";
import { useDuel } from "../model/context.js";
import type { Side } from "./setup.js";
import { readSide, sideText } from "./side-text.js";

interface Props {
  side: Side;
  squads: Squad[];
  onChange(squads: Squad[], gesture: string): void;
}

export function SideField({ side, squads, onChange }: Props) {
  const context = useDuel();
  const { model, project, t, name, say } = context;
  const id = useId();
  const gesture = `side ${side}`;
  const read = (text: string) => attempt(() => readSide(text, model.classes, name));
  // A name that is half typed is no fault yet, and leaves the answers as they were.
  const { draft, update, leaveField, cancelField } = useDraft<string>(() => false);
  const [problem] = draft === undefined ? [] : read(draft).problems;
  const written = sideText(squads, context);
  useLayoutEffect(() => {
    if (!model.isDuring(gesture)) update(() => undefined);
  }, [written]);
  const type = (text: string) => {
    update(() => text);
    const { value } = read(text);
    if (value) onChange(value, gesture);
  };
  const leave = () => {
    if (!problem) update(() => undefined);
    leaveField();
  };
  const cancel = () => {
    update(() => undefined);
    cancelField();
  };
  const sample = project.classes.slice(0, 2).map((unit, row) => ({ class: unit.name, count: row === 0 ? 1 : 4 }));
  return (
    <div class="field">
      <input
        class="line"
        type="text"
        autocomplete="off"
        spellcheck={false}
        aria-label={t.battle.sideNames[side]}
        placeholder={sideText(sample, context)}
        value={draft ?? written}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && id}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={leave}
        onKeyDown={(event) => event.key === "Escape" && cancel()}
      />
      {problem && (
        <small id={id} class="bad">
          {say(problem)}
        </small>
      )}
    </div>
  );
}
