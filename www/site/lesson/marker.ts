// Marks the work in a lesson's widget. It comes, with the engine that marks, once a widget is ready.
import { marking } from "../../engine/marking.js";
import type { Mark, MarkedWidget, Question } from "../../generated/types.js";
import season from "../../widgets/rating/ratings/season.json";
import type { Work as Log } from "../../widgets/rating/ratings/work.js";
import { Answer } from "../../widgets/runtime/answer.js";
import { widgetOf } from "../../widgets/runtime/packet.js";
import type { Running } from "../../widgets/runtime/page.js";

/** The event of the ratings widget gives only its options, so the season and all that could alter it are added. */
function dataOfLog({ source, example, added, corrections, club, options: { system, skill, k, home } }: Log): object {
  const results = club?.round?.boards.flatMap(({ result }) => result ?? []);
  return {
    log: season.join("\n"),
    options: { system, skill, k, home: home || undefined },
    source,
    example,
    added: added.example,
    corrections,
    results,
  };
}

/** Calls back now and after each change. There is no mark while the work can't be read. */
export async function watchMark(
  host: HTMLElement,
  running: Running,
  question: Question,
  onMark: (mark?: Mark) => void,
): Promise<void> {
  const widget = widgetOf(host) as MarkedWidget;
  const isLog = widget === "ratings";
  await marking.load();
  const start = isLog ? dataOfLog((await running.readTag()) as Log) : await running.describeTag();
  const exercise = { id: "", widget, data: start ?? {}, question };
  const answer = new Answer<Mark | undefined>();
  const judge = () => {
    const { work, hasUnreadField } = running.model;
    const data = hasUnreadField ? undefined : isLog ? dataOfLog(work as Log) : running.describe();
    // Outside the watcher, which would otherwise follow the answer too.
    queueMicrotask(() =>
      answer.ask(({ signal }) => data && marking.resultHere("mark", { exercise, reply: { data } }, signal), onMark),
    );
  };
  running.watch(judge);
}
