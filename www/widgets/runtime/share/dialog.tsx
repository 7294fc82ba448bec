import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { problemsOf } from "../../../engine/refusal.js";
import type { RawProblem } from "../../../generated/types.js";
import { Translations } from "../../../locales/translations.js";
import { Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { FileButton } from "../../../ui/file-button.js";
import { useLocale, useWords } from "../../../ui/locale.js";
import { attempt } from "../attempt.js";
import { Failure } from "../failure.js";
import { running, site } from "../page.js";
import { pack, packetOf, widgetOf } from "./packing.js";
import { folderOf, iframe, isLocal, link, snippet } from "./snippets.js";

/** Many mail and chat programs cut a longer link. */
const LONG_LINK = 4000;
const TALLEST_FRAME = 900;

export type Way = "share" | "embed";

/** The widget around the dialog counts its ids from the same start. */
const useOwnId = () => `share-${useId()}`;

export const shareWords = new Translations({
  en: () => import("../../../locales/en/share.js"),
  fr: () => import("../../../locales/fr/share.js"),
});

const useShareWords = () => useWords(shareWords).share;

function Copyable({ label, help, text, rows }: { label: string; help: string; text: string; rows: number }) {
  const t = useShareWords();
  const id = useOwnId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<[text: string, message: string]>();
  const copy = async () => {
    field.current?.select();
    // The clipboard is closed to pages over plain HTTP, and to some iframes.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    setOutcome([text, isCopied ? t.copied : t.copyByHand]);
  };
  return (
    <div class="stack copyable">
      <div class="row head">
        <h3>
          <label for={id}>{label}</label> <small>{help}</small>
        </h3>
        <Button label={t.copyOf(label)} onClick={copy}>
          {t.copy}
        </Button>
      </div>
      <textarea
        id={id}
        ref={field}
        readOnly
        rows={rows}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <small role="status" class="good">
        {outcome?.[0] === text && outcome[1]}
      </small>
    </div>
  );
}

export function ShareDialog({ host, way, onClose }: { host: HTMLElement; way: Way; onClose(): void }) {
  const t = useShareWords();
  const { language, format } = useLocale();
  const id = useOwnId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState(site.address ?? "");
  const [task, setTask] = useState("");
  const [state, setState] = useState<string>();
  const packet = useMemo(() => attempt(() => packetOf(host)), []);
  const [problems, setProblems] = useState<RawProblem[]>(packet.problems);
  const fail = (error: unknown) => setProblems(problemsOf(error));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => void (packet.value && pack(packet.value).then(setState, fail)), []);
  const open = async ([file]: File[]) => {
    const widget = running.get(host);
    if (!file || !widget) return;
    widget.openPacket(await widget.readText(file));
    dialog.current?.close();
  };
  const address = folderOf(typed);
  const widget = widgetOf(host);
  const parcel = address && state && { address, widget, state, lang: language };
  const url = parcel ? link(parcel, task) : "";
  return (
    <dialog ref={dialog} class="stack" aria-labelledby={id} onClose={onClose}>
      <div class="row head">
        <p id={id} class="finding">
          {t.titles[way]}
        </p>
        <Button look="quiet" icon="cross" label={t.close} onClick={() => dialog.current?.close()} />
      </div>
      <Failure of={problems} />
      {!address ? (
        <p class="notice">{t.noAddress}</p>
      ) : (
        isLocal(address) && <p class="notice">{address.protocol === "file:" ? t.isFile : t.isLocal}</p>
      )}
      {parcel && way === "share" && <Copyable label={t.link} help={t.linkHelp} text={url} rows={3} />}
      {way === "share" && url.length > LONG_LINK && <p class="notice">{t.isLong(format.number(url.length))}</p>}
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
              isOff={!packet.value}
              onClick={() => download(`${widget}.duelab.json`, "application/json", packet.value ?? "")}
            >
              {t.save}
            </Button>
            <FileButton label={t.open} accept=".json" onFiles={(files) => open(files).catch(fail)} />
          </div>
          <Disclosure title={t.exercise}>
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
    </dialog>
  );
}
