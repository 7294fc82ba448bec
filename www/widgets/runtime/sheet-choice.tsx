import { useState } from "preact/hooks";
import { Select } from "../../ui/field.js";
import { useLocale } from "../../ui/locale.js";
import type { Tab } from "./files.js";

/** Offers the sheets of the last workbook that was opened. `open` reads the first. */
export function useSheetChoice(read: (text: string) => void) {
  const { words } = useLocale();
  const [{ tabs, chosen }, set] = useState<{ tabs: Tab[]; chosen: number }>({ tabs: [], chosen: 0 });
  const choose = (tabs: Tab[], index: number) => {
    set({ tabs, chosen: index });
    read(tabs[index]?.content ?? "");
  };
  return {
    open: (tabs: Tab[]) => choose(tabs, 0),
    field: tabs.length > 1 && (
      <Select
        label={words.sheet}
        isLabelHidden
        value={String(chosen)}
        onChange={(index) => choose(tabs, Number(index))}
        options={tabs.map(({ name }, index) => [String(index), name])}
      />
    ),
  };
}
