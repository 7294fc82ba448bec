import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/button.js";
import { Check } from "../../../ui/field.js";
import { FileButton } from "../../../ui/file-button.js";
import { useViewChoice } from "../../../ui/view-state.js";
import { useWidget } from "../../runtime/context.js";
import { Failure } from "../../runtime/failure.js";
import type { Offer } from "../../runtime/share/offers.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useHomeworkWords } from "../words.js";
import { Exercises } from "./exercises.js";
import type { HandIn } from "./hand-ins.js";
import { Handout } from "./handout.js";
import { Marks } from "./marks.js";
import type { WorksheetModel } from "./model.js";

const STEPS = ["write", "handOut", "mark"] as const;

/** Takes the question that a widget's Share has put in the address, once. */
function useArrivingQuestion(model: WorksheetModel): void {
  const { documents } = useWidget();
  useEffect(() => {
    const fields = new URLSearchParams(location.hash.slice(1));
    const state = fields.get("add");
    if (state === null) return;
    history.replaceState(null, "", location.pathname);
    model.add(fields.get("question") as Offer, state, documents?.openId !== undefined);
    model.setView({ step: "write" });
  }, []);
}

export function WorksheetView({ model }: { model: WorksheetModel }) {
  const { t } = useHomeworkWords();
  const { documents } = useWidget();
  const sheet = model.work;
  const [step, goTo] = useViewChoice("step", STEPS, "write");
  const [handIns, setHandIns] = useState<HandIn[]>([]);
  useArrivingQuestion(model);
  const nameDocument = () => {
    model.endGesture();
    if (documents?.openId && sheet.title.trim()) documents.rename(documents.openId, sheet.title.trim());
  };
  return (
    <div class={`stack homework ${step}`}>
      <Toolbar isPrivate>
        <Button icon="plus" onClick={() => model.startNew()}>
          {t.newSheet}
        </Button>
        <FileButton label={t.openFile} accept=".json" onFiles={([file]) => file && model.openFile(file)} />
      </Toolbar>
      <Failure of={model.problems} />
      <small class="honest">{t.notForExams}</small>
      <div class="row signature">
        <label class="field">
          <small>{t.title}</small>
          <input
            class="line"
            type="text"
            value={sheet.title}
            onInput={(event) => model.change({ title: event.currentTarget.value }, "title")}
            onBlur={nameDocument}
          />
        </label>
        <Check label={t.vary} value={sheet.isVaried} onChange={(isVaried) => model.change({ isVaried })} />
      </div>
      <fieldset class="row steps" aria-label={t.stepsLabel}>
        {STEPS.map((own) => (
          <Button key={own} isPressed={own === step} onClick={() => goTo(own)}>
            {t.steps[own]}
          </Button>
        ))}
      </fieldset>
      {step === "write" && <Exercises model={model} />}
      {step === "handOut" &&
        (sheet.exercises.length > 0 ? <Handout sheet={sheet} /> : <p class="notice">{t.nothingToHandOut}</p>)}
      {step === "mark" && <Marks model={model} handIns={handIns} onHandIns={setHandIns} />}
    </div>
  );
}
