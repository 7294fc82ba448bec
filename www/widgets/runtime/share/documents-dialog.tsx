import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { Answer } from "../answer.js";
import type { DocumentInfo } from "../documents/database.js";
import { Failure } from "../failure.js";
import type { Running } from "../page.js";
import { Dialog, type DialogProps, useShareWords } from "./frame.js";

const LONGEST_NAME = 80;

interface RowProps {
  widget: Running;
  info: DocumentInfo;
  /** Runs an action, and shows why it failed if it does. A second click meanwhile does nothing. */
  act(action: () => Promise<unknown>): void;
  onClose(): void;
}

function Row({ widget, info: { id, name, modified }, act, onClose }: RowProps) {
  const t = useShareWords().documents;
  const { language } = useLocale();
  const { documents } = widget;
  const [isDeleting, setDeleting] = useState(false);
  const isOpen = id === documents.openId;
  const date = new Date(modified).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const rename = (field: HTMLInputElement) => {
    const typed = field.value.trim();
    if (typed && typed !== name) documents.rename(id, typed);
    else field.value = name;
  };
  const save = async () => {
    const document = await documents.read(id);
    if (!document) return;
    // Work that is damaged can still be taken away as it is stored.
    const json = await widget.wholePacket(document.contents).catch(() => JSON.stringify(document));
    download(`${name}.duelab.json`, "application/json", json);
  };
  const remove = async () => {
    if (isOpen) await widget.startAgain();
    await documents.remove(id);
  };
  if (isDeleting) {
    return (
      <li class="document">
        <span role="alert">{t.confirmDelete(name)}</span>
        <span class="row">
          <Button onClick={() => act(remove)}>{t.deleteForGood}</Button>
          <Button onClick={() => setDeleting(false)}>{t.keep}</Button>
        </span>
      </li>
    );
  }
  return (
    <li class="document" aria-current={isOpen}>
      <span>
        <input
          key={name}
          type="text"
          aria-label={t.nameOf(name)}
          maxLength={LONGEST_NAME}
          defaultValue={name}
          onChange={(event) => rename(event.currentTarget)}
        />
        <small>{isOpen ? t.onShow(date) : date}</small>
      </span>
      <span class="pair">
        <Button label={t.openOf(name)} onClick={() => act(() => documents.open(id).then(onClose))}>
          {t.open}
        </Button>
        <Button look="quiet" icon="copy" label={t.duplicate(name)} onClick={() => act(() => documents.duplicate(id))} />
        <Button look="quiet" icon="save" label={t.export(name)} onClick={() => act(save)} />
        <Button look="quiet" icon="bin" label={t.delete(name)} onClick={() => setDeleting(true)} />
      </span>
    </li>
  );
}

/** The reader's documents, the latest first. */
export function DocumentsDialog({ widget, onClose }: DialogProps) {
  const words = useShareWords();
  const t = words.documents;
  const { list, slot, openId } = widget.documents;
  const acting = useMemo(() => new Answer<unknown>(), []);
  const act = (action: () => Promise<unknown>) => acting.isPending || acting.ask(action);
  return (
    <Dialog title={t.title} onClose={onClose}>
      <small>{slot === undefined ? t.untilReload : t.inThisBrowser}</small>
      <Failure of={acting.problems} />
      {list.length === 0 && <p class="muted">{t.none}</p>}
      {/* The second click of a double click does nothing. */}
      <ul class="documents" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
        {list.map((info) => (
          <Row key={info.id} widget={widget} info={info} act={act} onClose={onClose} />
        ))}
      </ul>
      <div class="row foot">
        <FileButton
          label={words.open}
          accept=".json"
          onFiles={([file]) => file && act(() => widget.openFile(file).then(onClose))}
        />
        <Button
          look="quiet"
          icon="undo"
          isOff={openId === undefined}
          onClick={() => act(() => widget.startAgain().then(onClose))}
        >
          {t.startAgain}
        </Button>
      </div>
    </Dialog>
  );
}
