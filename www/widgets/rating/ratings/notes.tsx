import { useLogWords } from "./words.js";

const MOST_IN_VIEW = 4;

export function Notes({ notes }: { notes: string[] }) {
  const { t } = useLogWords();
  if (notes.length === 0) return null;
  const paragraphs = [...new Set(notes)].map((note) => <p key={note}>{note}</p>);
  const inView = paragraphs.length > MOST_IN_VIEW + 1 ? MOST_IN_VIEW : paragraphs.length;
  return (
    <div class="notice">
      {paragraphs.slice(0, inView)}
      {inView < paragraphs.length && (
        <details>
          <summary>{t.moreProblems(paragraphs.length - inView)}</summary>
          {paragraphs.slice(inView)}
        </details>
      )}
    </div>
  );
}
