import { useLocale } from "../../../ui/locale.js";
import { useWidget } from "../context.js";

/** Tells the reader when saved work is not in use, or new work is not being saved. */
export function StorageNotice() {
  const { words } = useLocale();
  const trouble = useWidget().documents?.trouble;
  if (!trouble) return null;
  return (
    <p class="notice" role="status">
      {words.storage[trouble]}
    </p>
  );
}
