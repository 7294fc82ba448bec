import type { Model } from "../../../generated/diplomacy-types.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import type { Store } from "../../store.js";
import { STORY_NAMES, storyWork } from "../stories.js";
import type { Words } from "../words.js";
import { replacing, type Work } from "../work.js";

/** The choice of a history: a story, a model, a seed. */
export function StoryBar({ store, words: { t } }: { store: Store<Work>; words: Words }) {
  const work = store.history.present;
  const told = STORY_NAMES.find((name) => name === work.story);
  const vary = (changes: Partial<Work>) => store.push({ ...work, story: undefined, ...changes });
  return (
    <div class="stack stories">
      <div class="row">
        <fieldset class="row" aria-label={t.storiesLabel}>
          <h2>{t.storiesLabel}</h2>
          {STORY_NAMES.map((name) => (
            <Button key={name} isPressed={name === told} onClick={() => store.push(replacing(work, storyWork(name)))}>
              {t.stories[name][0]}
            </Button>
          ))}
        </fieldset>
        <div class="row">
          <Select
            label={t.model}
            isLabelHidden
            value={work.model}
            onChange={(model) => vary({ model })}
            options={Object.entries(t.models) as [Model, string][]}
          />
          <Button icon="dice" label={t.drawAgain} onClick={() => vary({ seed: work.seed + 1 })} />
        </div>
      </div>
      {told && <p class="muted">{t.stories[told][1]}</p>}
      {told && work.shelved && <p class="notice">{t.isShelved}</p>}
    </div>
  );
}
