import { useMemo } from "preact/hooks";
import type { Class, Project, Sheet } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Select } from "../../../ui/field.js";
import { Menu } from "../../../ui/menu.js";
import { Answer } from "../../runtime/answer.js";
import { Toolbar as Bar } from "../../runtime/toolbar.js";
import { Problems, useDuel } from "../model/context.js";
import { renamed } from "../model/edits.js";
import { withRenamedSquads } from "../model/encounter.js";
import { wholeProject } from "../model/game.js";
import { loadRoster } from "../model/sheets.js";
import { unique } from "../model/stats.js";
import type { Example } from "../model/work.js";

/** Without it, Excel reads a CSV file's accents wrongly. */
const withMark = (text: string) => (/[^\0-\x7f]/.test(text) && !text.startsWith("\ufeff") ? `\ufeff${text}` : text);

const MEDIA_TYPES: Record<string, string> = { csv: "text/csv", tsv: "text/tab-separated-values", md: "text/markdown" };

/** A sheet keeps its form, so one that was pasted with tabs is not named as a CSV file. */
async function saveSheet(name: string, classes: Class[], sheet?: Sheet): Promise<void> {
  const roster = await loadRoster();
  const text = roster.call("writeRoster", { classes, sheet });
  const extension = sheet ? roster.call("extensionOf", text) : "csv";
  download(`${name}.${extension}`, MEDIA_TYPES[extension] ?? "text/plain", extension === "md" ? text : withMark(text));
}

const saveJson = (name: string, value: object) =>
  download(`${name}.json`, "application/json", `${JSON.stringify(value, null, 2)}\n`);

export function Toolbar({ examples, isForBattles }: { examples: Example[]; isForBattles?: boolean }) {
  const { model, t, name } = useDuel();

  const saving = useMemo(() => new Answer<void>(), []);
  const work = model.current;
  const isExample = work.example && !work.isOwn;
  const own = work.example ? t.edited(t.examples[work.example]) : t.yourRoster;
  // The example on show may have been chosen in another widget.
  const offered = unique(work.example && isExample ? [...examples, work.example] : examples);
  const options: (readonly [string, string])[] = [
    ...(isExample ? [] : [["own", own] as const]),
    ...offered.map((example) => [example, t.examples[example]] as const),
  ];
  const open = (choice: string) => choice === "own" || model.chooseExample(choice as Example);
  const save = async (kind: string) => {
    const shown: Project = { version: 1, ...renamed(wholeProject(work), name) };
    if (kind === "csv") await saveSheet(t.fileName, shown.classes, work.sheet);
    if (kind === "json") saveJson(t.fileName, shown);
    if (kind === "battle") {
      const { sides, targeting, overkill } = withRenamedSquads(model.encounter, name);
      saveJson(t.battle.fileName, { classes: shown.classes, rules: shown.rules, sides, targeting, overkill });
    }
  };
  return (
    <>
      <Bar>
        <Select
          label={t.example}
          isLabelHidden
          value={isExample ? (work.example ?? "") : "own"}
          onChange={open}
          options={options}
        />
        <Button icon="open" isPressed={model.importer.isOpen} onClick={() => model.importer.toggle()}>
          {t.import}
        </Button>
        <Menu
          label={t.export}
          icon="save"
          onChoose={(kind) => saving.ask(() => save(kind))}
          options={[
            ["csv", work.sheet ? t.exportSheet : t.exportTable],
            ["json", t.exportProject],
            ...(isForBattles ? [["battle", t.battle.exportBattle] as const] : []),
          ]}
        />
      </Bar>
      {isExample && work.example === "little-mmo" && examples.includes("guild") && (
        <p class="next-example">
          <button type="button" onClick={() => model.chooseExample("guild")}>
            {t.tryRoles}
          </button>
        </p>
      )}
      <Problems of={saving.problems} />
    </>
  );
}
