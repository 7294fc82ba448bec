import { Button } from "../../ui/button.js";
import { download } from "../../ui/download.js";
import { Failure } from "../runtime/failure.js";
import { Copyable } from "../runtime/share/copyable.js";
import { useShareWords } from "../runtime/share/frame.js";
import { pack } from "../runtime/share/packing.js";
import { isLocal, LONG_LINK } from "../runtime/share/snippets.js";
import { useAnswer } from "../runtime/use-answer.js";
import { useHomeworkWords } from "./words.js";
import { type Answers, packetOfAnswers } from "./work.js";

export const linkTo = (state: string): string => new URL(`#answers=${state}`, location.href).href;

/** A worksheet with or without answers, as a link and as a file. */
export function LinkAndFile({ answers, fileName, isToTry }: { answers: Answers; fileName: string; isToTry?: boolean }) {
  const { t, format } = useHomeworkWords();
  const share = useShareWords();
  const json = packetOfAnswers(answers);
  const packed = useAnswer(() => pack(json), [json], 0);
  const link = packed.value && !packed.isOld ? linkTo(packed.value) : "";
  return (
    <>
      <Failure of={packed.problems} />
      <Copyable label={share.link} help={t.linkHelp} text={link} rows={2} />
      {link.length > LONG_LINK && <p class="notice">{share.isLong(format.number(link.length))}</p>}
      {isLocal(new URL(location.href)) && <p class="notice">{t.isLocal}</p>}
      <div class="row">
        <Button icon="save" onClick={() => download(`${fileName}.duelab.json`, "application/json", json)}>
          {share.save}
        </Button>
        {isToTry && link && (
          <a class="button" href={link} target="_blank" rel="noopener">
            {t.tryIt}
          </a>
        )}
      </div>
    </>
  );
}
