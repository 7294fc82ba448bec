import { Disclosure } from "../../../ui/box.js";
import { Select } from "../../../ui/field.js";
import { useRatingWords } from "../words.js";
import type { RatingsModel } from "./model.js";

/** Lets the reader say what each column holds, where the titles don't. A meaning is a title that the engine knows. */
export function Columns({ model }: { model: RatingsModel }) {
  const { t } = useRatingWords();
  const { explained: work, problems } = model;
  const unknown = problems.find(({ code }) => code === "no-layout")?.values.titles as string[] | undefined;
  const columns = work.columns ?? unknown?.map((title): [string, string] => [title, ""]);
  if (!columns || work.source !== "file") return null;
  return (
    <Disclosure title={t.columns} isOpen={unknown !== undefined}>
      <div class="row fields">
        {columns.map(([title, meaning], index) => (
          <Select
            key={index}
            label={title || `#${index + 1}`}
            value={meaning}
            options={[["", t.unread], ...Object.entries(t.meanings)]}
            onChange={(meaning) => model.explain({ columns: columns.with(index, [title, meaning]) })}
          />
        ))}
      </div>
    </Disclosure>
  );
}
