import type { Model } from "../../../generated/diplomacy-types.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import type { DiplomacyModel } from "../model.js";
import { STORY_NAMES } from "../stories.js";
import type { Words } from "../words.js";

/** The choice of a history: a story, a model, a seed. */
export function StoryBar({ model, words: { t } }: { model: DiplomacyModel; words: Words }) {
  const work = model.work;
  const told = STORY_NAMES.find((name) => name === work.story);
  return (
    <div class="stack stories">
      <div class="row">
        <fieldset class="row" aria-label={t.storiesLabel}>
          <h2>{t.storiesLabel}</h2>
          {STORY_NAMES.map((name) => (
            <Button key={name} isPressed={name === told} onClick={() => model.tell(name)}>
              {t.stories[name][0]}
            </Button>
          ))}
        </fieldset>
        <div class="row">
          <Select
            label={t.model}
            isLabelHidden
            value={work.model}
            onChange={(chosen) => model.chooseModel(chosen)}
            options={Object.entries(t.models) as [Model, string][]}
          />
          <Button icon="dice" label={t.drawAgain} onClick={() => model.drawAgain()} />
        </div>
      </div>
      {told && <p class="muted">{t.stories[told][1]}</p>}
    </div>
  );
}
