import { dropping } from "../../../ui/file-button.js";
import { useViewState } from "../../../ui/view-state.js";
import { Classes } from "./classes/card.js";
import { Comparison } from "./comparison.js";
import { Leaderboard } from "./leaderboard.js";
import { Matches } from "./matches.js";
import type { RatingsModel } from "./model.js";
import { PlayerCard } from "./player.js";
import { RoundCard } from "./round.js";
import { SystemSettings } from "./settings.js";
import { Source } from "./source.js";
import { useLogWords } from "./words.js";

export function RatingsView({ model }: { model: RatingsModel }) {
  const { t } = useLogWords();
  const [chosen, choose] = useViewState("player", "");
  const { results, isStale } = model;
  const hasPlayers = results !== undefined && results.rating.players > 0;
  const openFiles = ([file]: File[]) => file && model.openFile(file, file.name);
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain");
    const isForField = (event.target as Element).matches("input, textarea");
    if (isForField || !text?.trim().includes("\n")) return;
    event.preventDefault();
    model.openFile(new Blob([text]), t.pasted);
  };
  // A log that is typed in starts with its rounds, which the growing leaderboard then never pushes down.
  const isTyped = model.work.source === "none";
  const rounds = (
    <div class="cards">
      {results && <RoundCard model={model} results={results} />}
      <Matches model={model} />
    </div>
  );
  return (
    <div class="stack ratings" tabIndex={-1} {...dropping(openFiles)} onPaste={onPaste}>
      <Source model={model} onFiles={openFiles} />
      {results?.summary.hasClasses && <Classes model={model} results={results} />}
      {isTyped && rounds}
      <div class="cards">
        <Leaderboard results={results} isStale={isStale} chosen={chosen} onChoose={choose}>
          <SystemSettings model={model} />
        </Leaderboard>
        {hasPlayers && <PlayerCard results={results} isStale={isStale} name={chosen} />}
      </div>
      {!isTyped && rounds}
      {hasPlayers && <Comparison results={results} isStale={isStale} />}
    </div>
  );
}
