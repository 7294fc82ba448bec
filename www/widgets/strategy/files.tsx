// Games in and out of files, for the matrix and the tree widgets.

import { useRef, useState } from "preact/hooks";
import { games } from "../../engine/games.js";
import { problemsOf } from "../../engine/refusal.js";
import type { Game, RawProblem } from "../../generated/types.js";
import { download } from "../../ui/download.js";
import { dropping, FileButton } from "../../ui/file-button.js";
import { Menu } from "../../ui/menu.js";
import { Failure, useSay } from "../runtime/failure.js";
import { readTabs } from "../runtime/files.js";
import { useSheetChoice } from "../runtime/sheet-choice.js";
import { useGameWords } from "./words.js";

export async function textOfFile(file: Blob): Promise<string> {
  return (await readTabs(games, file))[0]?.content ?? "";
}

interface Terms {
  game?: Game;
  /** Takes a game that was read, with its text. It may refuse it. */
  onGame(game: Game, text: string, fileName: string): void;
  /** Where the game has a drawing. */
  saveSvg?(name: string): void;
}

export function useFiles({ game, onGame, saveSvg }: Terms) {
  const { t } = useGameWords();
  const say = useSay();
  const [{ problems = [], notes = [] }, setOutcome] = useState<{ problems?: RawProblem[]; notes?: RawProblem[] }>({});
  const read = (text: string, fileName = "") => {
    try {
      const { game, notes } = games.call("readGame", { text });
      onGame(game, text, fileName);
      setOutcome({ notes });
    } catch (error) {
      setOutcome({ problems: problemsOf(error) });
    }
  };
  const fileName = useRef("");
  const sheets = useSheetChoice((text) => read(text, fileName.current));
  const open = ([file]: File[]) => {
    if (!file) return;
    fileName.current = file.name;
    readTabs(games, file).then(sheets.open, (error) => setOutcome({ problems: problemsOf(error) }));
  };
  const isTree = game?.kind === "tree";
  const save = (format: "gambit" | "latex" | "text" | "svg") => {
    const name = game?.title.slice(0, 60) || t.fileName;
    const ending = { gambit: isTree ? "efg" : "nfg", latex: "tex", text: isTree ? "txt" : "tsv" };
    if (format === "svg") saveSvg?.(name);
    else if (game) download(`${name}.${ending[format]}`, "text/plain", games.call("writeGame", { game, format }));
  };
  return {
    read,
    clear: () => setOutcome({}),
    drop: dropping(open),
    tools: (
      <>
        {sheets.field}
        <FileButton label={t.import} accept=".nfg,.efg,.gbt,.csv,.tsv,.txt,.md,.json,.xlsx" onFiles={open} />
        {game && (
          <Menu
            label={t.export}
            icon="save"
            onChoose={save}
            options={[
              ["gambit", isTree ? "Gambit (.efg)" : "Gambit (.nfg)"],
              ["latex", "LaTeX"],
              ...(saveSvg ? [["svg", t.svg] as const] : []),
              ["text", isTree ? t.outline : t.table],
            ]}
          />
        )}
      </>
    ),
    messages: (
      <>
        <Failure of={problems} />
        {notes.length > 0 && (
          <div class="notice" role="status">
            {notes.map((note) => (
              <p key={note.code}>{say(note)}</p>
            ))}
          </div>
        )}
      </>
    ),
  };
}
