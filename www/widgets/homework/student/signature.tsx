import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.js";
import { useWidget } from "../../runtime/context.js";
import { useHomeworkWords } from "../words.js";
import type { AnswersModel } from "./model.js";

const isSameName = (one: string, other: string): boolean =>
  one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;

/** A name is taken when its field is left, since the numbers may depend on it. Each student's document bears it. */
export function Signature({ model }: { model: AnswersModel }) {
  const { t } = useHomeworkWords();
  const { documents } = useWidget();
  const { student, sheet, attempts } = model.work;
  const [typed, type] = useState(student);
  const [isConfirming, setConfirming] = useState(false);
  const name = typed.trim();
  const hasAnswers = Object.keys(attempts).length > 0;
  const sign = () => {
    setConfirming(false);
    model.sign(name);
    if (name && documents?.openId) documents.rename(documents.openId, name);
  };
  const keep = () => {
    setConfirming(false);
    type(student);
  };
  const take = () => {
    if (name === student) return keep();
    const earlier = documents?.list.find((info) => info.id !== documents.openId && isSameName(info.name, name));
    if (earlier && !hasAnswers) documents?.open(earlier.id);
    else if (sheet.isVaried && hasAnswers && student) setConfirming(true);
    else sign();
  };
  return (
    <>
      <div class="row signature">
        <label class="field">
          <small>{t.yourName}</small>
          <input
            class="line"
            type="text"
            autocomplete="name"
            value={typed}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={take}
            onKeyDown={({ key }) => key === "Enter" && take()}
          />
        </label>
        {sheet.isVaried && !student && (
          <Button look="main" onClick={take}>
            {t.begin}
          </Button>
        )}
        <small>{sheet.isVaried ? t.numbersFollowName : t.keptHere}</small>
      </div>
      {isConfirming && (
        <div class="notice stack">
          <span role="alert">{t.otherNumbers}</span>
          <span class="row">
            <Button onClick={keep}>{t.keepName(student)}</Button>
            <Button onClick={sign}>{t.changeName}</Button>
          </span>
        </div>
      )}
    </>
  );
}
