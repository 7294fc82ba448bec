import { useState } from "preact/hooks";
import { Disclosure, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Check } from "../../../ui/field.js";
import { SearchField } from "../../../ui/search-field.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { EVERYONE, isHere, isSameName, withNewcomer, withPresence } from "./edits.js";
import type { RatingsModel } from "./model.js";
import type { Results } from "./results.js";
import { useLogWords } from "./words.js";

const MOST_LISTED = 200;

interface Props {
  model: RatingsModel;
  results: Results;
}

function Ticks({ model, results }: Props) {
  const { t, whole } = useLogWords();
  const [search, setSearch] = useState("");
  const attendance = model.work.club?.attendance ?? EVERYONE;
  const { value: page } = useAnswer(
    () => results.ask("page", { search, first: 0, count: MOST_LISTED }),
    [results, search],
    0,
  );
  const typed = search.trim();
  const rated = page?.entries.map(({ name }) => name) ?? [];
  const isListed = (name: string) => rated.some((other) => isSameName(other, name));
  // Those who are ticked apart from the rest are listed, however far down they are rated.
  const named = [...new Set([...attendance.newcomers, ...attendance.exceptions])].filter(
    (name) => name.toLowerCase().includes(typed.toLowerCase()) && !isListed(name),
  );
  const names = [...rated, ...named].sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const isNew = typed !== "" && !names.some((name) => isSameName(name, typed));
  const welcome = () => {
    if (typed === "") return;
    model.setAttendance(isNew ? withNewcomer(attendance, typed) : withPresence(attendance, typed, true));
    setSearch("");
  };
  const tickAll = (isEveryone: boolean) => model.setAttendance({ ...attendance, isEveryone, exceptions: [] });
  return (
    <>
      <div class="row attendance">
        <SearchField label={t.findOrWelcome} value={search} onChange={setSearch} onEnter={welcome} />
        {isNew ? (
          <Button icon="plus" onClick={welcome}>
            {t.welcome}
          </Button>
        ) : (
          <>
            <Button onClick={() => tickAll(true)}>{t.everyone}</Button>
            <Button onClick={() => tickAll(false)}>{t.noOne}</Button>
          </>
        )}
      </div>
      {names.length > 0 && (
        <Scroller label={t.whoIsHere}>
          <div class="ticks">
            {names.map((name) => (
              <Check
                key={name}
                label={name}
                value={isHere(attendance, name)}
                onChange={(isPresent) => model.setAttendance(withPresence(attendance, name, isPresent))}
              />
            ))}
          </div>
        </Scroller>
      )}
      {page && page.count > MOST_LISTED && <small>{t.searchForOthers(whole(page.count - MOST_LISTED))}</small>}
    </>
  );
}

/** Who is to be paired. `count` is how many that makes. */
export function AttendanceList({ count, ...props }: Props & { count: number }) {
  const { t, whole } = useLogWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <Disclosure title={t.whoIsHere} gist={t.presentCount(whole(count), count)} onToggle={setOpen}>
      {isOpen && <Ticks {...props} />}
    </Disclosure>
  );
}
