// The list of all that has changed since the import, on which the reader accepts or refuses the solver's changes.
import { useState } from "preact/hooks";
import type { Change, ChangedCell } from "../../../generated/types.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Emblem } from "../../../ui/emblem.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useDuel } from "../model/context.js";
import { linesOf, markdownOf, type NoteLine, noteLines, revisedClasses, shiftText } from "../model/note.js";
import { isSameCell, type SearchResult, withChanges } from "../model/patch.js";
import { loadRoster } from "../model/sheets.js";

export function useNoteLines(): NoteLine[] {
  const context = useDuel();
  const { current: work, origins, classes } = context.model;
  const { sheet } = work;
  const { value: cells = [], isOld } = useAnswer<ChangedCell[]>(async () => {
    const revised = revisedClasses(work, origins).map(({ was, now }) => ({ ...now, name: was.name }));
    return sheet && revised.length > 0 ? (await loadRoster()).call("changedCells", { classes: revised, sheet }) : [];
  }, [classes, sheet]);
  return noteLines(work, origins, isOld ? [] : cells, context);
}

function Verdict({ result, change, line }: { result: SearchResult; change: Change; line: string }) {
  const { model, t } = useDuel();
  const isOff = model.result === undefined;
  return (
    <>
      <Button
        look="quiet"
        icon="tick"
        label={t.accept(line)}
        isOff={isOff}
        isPressed={result.accepted.some(isSameCell(change))}
        onClick={() => model.balancer.toggleAccepted(result, change)}
      />
      <Button
        look="quiet"
        icon="cross"
        label={t.refuse(line)}
        isOff={isOff}
        onClick={() => model.balancer.refuse(result, change)}
      />
    </>
  );
}

function Refused({ result, change }: { result: SearchResult; change: Change }) {
  const context = useDuel();
  const { model, t, name } = context;
  const row = result.base.classes.findIndex((unit) => unit.name === change.class);
  const [was, now] = [change.from, change.to].map((to) => withChanges(result.base, [{ ...change, to }]).classes[row]);
  const [own] =
    was && now ? linesOf({ was, now }, model.current.ranges?.includes(change.class) ?? false, [], context) : [];
  const line = `${name(change.class)}${t.colon}${own?.text ?? context.stat(change.stat)}`;
  return (
    <li>
      <Emblem index={row} />
      <s class="muted">{line}</s>
      <small>{t.refused}</small>
      <Button
        look="quiet"
        icon="undo"
        label={t.allow(line)}
        isOff={!model.result}
        onClick={() => model.balancer.allow(result, change)}
      />
    </li>
  );
}

export function Changes({ lines, result }: { lines: NoteLine[]; result?: SearchResult }) {
  const context = useDuel();
  const { model, project, t, name } = context;
  const [copied, setCopied] = useState("");
  const markdown = markdownOf(lines, context);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(markdown);
      setCopied(markdown);
    } catch {
      download(`${t.patchNote}.md`, "text/markdown", markdown);
    }
  };
  return (
    <>
      <div class="row head">
        <small>{model.result ? t.patchHelp : t.sinceImport}</small>
        <Button icon={copied === markdown ? "tick" : "copy"} onClick={copy}>
          {copied === markdown ? t.copied : t.copyMarkdown}
        </Button>
      </div>
      <ul class="list changes" onClickCapture={ignoreSecondClick}>
        {lines.map(({ name: owner, stat, text, shift }) => {
          const row = project.classes.findIndex((unit) => unit.name === owner);
          const change = result?.changes.find((change) => change.class === owner && change.stat === stat);
          const line = `${name(owner)}${t.colon}${text}`;
          return (
            <li key={`${owner} ${stat} ${row < 0 && text}`} data-link={row < 0 ? undefined : row}>
              {row < 0 ? <i class="emblem" /> : <Emblem index={row} />}
              <span>{line}</span>
              {shift !== undefined && <small>{shiftText(shift, context)}</small>}
              {result && change && <Verdict result={result} change={change} line={line} />}
              {result && !change && <i class="no-verdict" />}
            </li>
          );
        })}
        {result?.refused.map((change) => (
          <Refused key={`${change.class} ${change.stat}`} result={result} change={change} />
        ))}
      </ul>
    </>
  );
}
