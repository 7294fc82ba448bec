import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/button.js";
import { useOwnId, useShareWords } from "./frame.js";

export function Copyable({ label, help, text, rows }: { label: string; help: string; text: string; rows: number }) {
  const t = useShareWords();
  const id = useOwnId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; message: string }>();
  const copy = async () => {
    field.current?.select();
    // The clipboard is closed to pages over plain HTTP, and to some iframes.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    setOutcome({ text, message: isCopied ? t.copied : t.copyByHand });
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
        {outcome?.text === text && outcome.message}
      </small>
    </div>
  );
}
