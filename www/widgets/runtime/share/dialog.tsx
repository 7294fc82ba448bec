import { useMemo, useState } from "preact/hooks";
import { Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Check } from "../../../ui/field.js";
import { FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { Answer } from "../answer.js";
import { Failure } from "../failure.js";
import { widgetOf } from "../packet.js";
import { site } from "../page.js";
import { useAnswer } from "../use-answer.js";
import { Copyable } from "./copyable.js";
import { Dialog, type DialogProps, useShareWords } from "./frame.js";
import { pack } from "./packing.js";
import { Questions } from "./questions.js";
import { useRemembered } from "./remembered.js";
import { folderOf, iframe, isLocal, LONG_LINK, link, snippet } from "./snippets.js";

/** Firefox refuses a longer one. */
const LONGEST_LINK = 1_000_000;
const TALLEST_FRAME = 900;

export function ShareDialog({ host, widget: running, way, onClose }: DialogProps & { way: "share" | "embed" }) {
  const t = useShareWords();
  const { language, format } = useLocale();
  const { model, documents } = running;
  const widget = widgetOf(host);
  const isStored = documents.slot !== undefined;
  const [typed, setTyped] = useRemembered("address", site.address ?? "", isStored);
  const [task, setTask] = useRemembered(`task:${documents.slot ?? widget}:${documents.openId ?? ""}`, "", isStored);
  const [isWhole, setWhole] = useState(false);
  const packet = useAnswer(() => (isWhole ? running.wholePacket() : running.sharedPacket()), [isWhole], 0);
  const json = packet.isOld ? undefined : packet.value;
  const packed = useAnswer(() => (json === undefined ? undefined : pack(json)), [json], 0);
  const state = packed.isOld ? undefined : packed.value;
  const opening = useMemo(() => new Answer<void>(), []);
  const address = folderOf(typed);
  const parcel = address && state && { address, widget, state, lang: language };
  const url = parcel ? link(parcel, task) : "";
  const { unusedColumns } = model;
  const columnsHint = (titles: string[]) =>
    [t.withColumns(titles.join(", ")), ...(model.sharesViewedColumns ? [t.withViewedColumns] : [])].join(" ");
  return (
    <Dialog title={t.titles[way]} onClose={onClose}>
      <Failure of={[...packet.problems, ...packed.problems, ...opening.problems]} />
      {unusedColumns && (
        <Check
          label={t.wholeFile}
          hint={unusedColumns.length > 0 ? columnsHint(unusedColumns) : t.withLayout}
          value={isWhole}
          onChange={setWhole}
        />
      )}
      {!address ? (
        <p class="notice">{t.noAddress}</p>
      ) : (
        isLocal(address) && <p class="notice">{address.protocol === "file:" ? t.isFile : t.isLocal}</p>
      )}
      {parcel && way === "share" && <Copyable label={t.link} help={t.linkHelp} text={url} rows={3} />}
      {way === "share" && url.length > LONG_LINK && (
        <p class="notice">{(url.length > LONGEST_LINK ? t.isTooLong : t.isLong)(format.number(url.length))}</p>
      )}
      {parcel && way === "embed" && (
        <>
          <Copyable label={t.snippet} help={t.snippetHelp} text={snippet(parcel)} rows={4} />
          <Copyable
            label={t.iframe}
            help={t.iframeHelp}
            text={iframe(parcel, `Duelab (${widget})`, Math.min(host.offsetHeight, TALLEST_FRAME))}
            rows={3}
          />
        </>
      )}
      {way === "share" && (
        <>
          <div class="row">
            <Button
              icon="save"
              isOff={json === undefined}
              onClick={() => download(`${widget}.duelab.json`, "application/json", json ?? "")}
            >
              {t.save}
            </Button>
            <FileButton
              label={t.open}
              accept=".json"
              onFiles={([file]) => file && opening.ask(() => running.openFile(file), onClose)}
            />
          </div>
          <Disclosure title={t.exercise} isOpen={task !== ""}>
            {address && <Questions widget={widget} data={running.describe()} address={address} text={task} />}
            <label class="stack">
              <small>{t.exerciseHelp}</small>
              <textarea class="prose" rows={3} value={task} onInput={(event) => setTask(event.currentTarget.value)} />
            </label>
          </Disclosure>
        </>
      )}
      <Disclosure title={t.address} gist={typed} isOpen={!address}>
        <label class="stack">
          <small>{t.addressHelp}</small>
          <input
            class="line"
            type="url"
            placeholder="https://example.org/duelab/"
            value={typed}
            aria-invalid={typed !== "" && !address}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </Disclosure>
    </Dialog>
  );
}
