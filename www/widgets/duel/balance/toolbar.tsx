import { useState } from "preact/hooks";
import { EXAMPLE_NAMES, type ExampleName } from "../../../api/examples.js";
import { problemsOf } from "../../../api/problems.js";
import type { Class, Project, RawProblem } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Select } from "../../../ui/field.js";
import { Menu } from "../../../ui/menu.js";
import { Toolbar as Bar } from "../../editing.js";
import { Problems, useDesk } from "../desk/context.js";
import { renamed } from "../desk/edits.js";
import { rosterPart } from "../desk/reader.js";
import { exampleWork } from "../desk/work.js";

/** Without it, Excel reads a CSV file's accents wrongly. */
const withMark = (text: string) => (/[^\0-\x7f]/.test(text) && !text.startsWith("\ufeff") ? `\ufeff${text}` : text);

export function Toolbar() {
  const { desk, project, t, name } = useDesk();

  const [failure, setFailure] = useState<RawProblem[]>([]);
  const { work } = desk;
  const { shelf = [] } = desk.history.present;
  const isExample = work.example && !work.isOwn;
  const own = work.example ? t.edited(t.examples[work.example]) : t.yourRoster;
  const options: (readonly [string, string])[] = [
    ...(isExample ? [] : [["own", own] as const]),
    ...EXAMPLE_NAMES.map((example) => [example, t.examples[example]] as const),
    ...shelf.map(
      ({ example, project }, index) =>
        [
          String(index),
          t.earlierWork(example ? t.examples[example] : `${project.classes[0]?.name.slice(0, 20)}…`),
        ] as const,
    ),
  ];
  const open = (choice: string) => desk.replace(shelf[Number(choice)] ?? exampleWork(choice as ExampleName));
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
    <>
      <Bar store={desk}>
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
        <Menu
          label={t.export}
          icon="save"
          onChoose={save}
          options={[
            ["csv", work.sheet ? t.exportSheet : t.exportTable],
            ["json", t.exportProject],
          ]}
        />
      </Bar>
      <Problems of={failure} />
    </>
  );
}
