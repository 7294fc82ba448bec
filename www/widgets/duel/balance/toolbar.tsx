import { useState } from "preact/hooks";
import { EXAMPLE_NAMES, type ExampleName } from "../../../api/examples.js";
import { problemsOf } from "../../../api/problems.js";
import type { Class, Project, RawProblem } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Select } from "../../../ui/field.js";
import { useLocale } from "../../../ui/locale.js";
import { rosterPart } from "../../parts/load.js";
import { Problems, useDesk } from "../desk/context.js";
import { renamed } from "../desk/edits.js";
import { exampleWork } from "../desk/work.js";

/** Without it, Excel reads a CSV file's accents wrongly. */
const withMark = (text: string) => (/[^\0-\x7f]/.test(text) && !text.startsWith("\ufeff") ? `\ufeff${text}` : text);

export function Toolbar() {
  const { desk, project, t, name } = useDesk();
  const { words } = useLocale();
  const [failure, setFailure] = useState<RawProblem[]>([]);
  const { work, history, locker } = desk;
  const { shelved } = history.present;
  const isExample = work.example && !work.isOwn;
  const own = work.example ? t.edited(t.examples[work.example]) : t.yourRoster;
  const options: (readonly [string, string])[] = [
    ...(isExample ? [] : [["own", own] as const]),
    ...EXAMPLE_NAMES.map((example) => [example, t.examples[example]] as const),
    ...(shelved ? [["shelved", t.earlierWork] as const] : []),
  ];
  const open = (choice: string) =>
    desk.replace(choice === "shelved" && shelved ? shelved : exampleWork(choice as ExampleName));
  const save = async (kind: string) => {
    const shown: Project = { version: 1, ...renamed(project, name) };
    const csv = async (classes: Class[]) => withMark((await rosterPart()).writeRoster(classes, work.sheet));
    try {
      if (kind === "csv") download(`${t.fileName}.csv`, "text/csv", await csv(shown.classes));
      if (kind === "json") download(`${t.fileName}.json`, "application/json", `${JSON.stringify(shown, null, 2)}\n`);
      setFailure([]);
    } catch (error) {
      setFailure(problemsOf(error));
    }
  };
  return (
    <div class="stack toolbar">
      <div class="row">
        <slot name="title" />
        <div class="row tools">
          <Select
            label={t.example}
            isLabelHidden
            value={isExample ? (work.example ?? "") : "own"}
            onChange={open}
            options={options}
          />
          <Button icon="open" isPressed={desk.importer.isOpen} onClick={() => desk.importer.toggle()}>
            {t.import}
          </Button>
          <span class="menu">
            <Select
              label={t.export}
              isLabelHidden
              value=""
              onChange={save}
              options={[
                ["", t.export],
                ["csv", work.sheet ? t.exportSheet : t.exportTable],
                ["json", t.exportProject],
              ]}
            />
          </span>
          <span class="pair">
            <Button
              look="quiet"
              icon="undo"
              label={words.undo}
              isOff={!history.canUndo}
              onClick={() => desk.travel("undo")}
            />
            <Button
              look="quiet"
              icon="redo"
              label={words.redo}
              isOff={!history.canRedo}
              onClick={() => desk.travel("redo")}
            />
          </span>
        </div>
      </div>
      <Problems of={failure} />
      {locker?.trouble && (
        <p class="notice" role="status">
          {words.storage[locker.trouble]}
        </p>
      )}
    </div>
  );
}
