import { useEffect, useMemo, useState } from "preact/hooks";
import { blackjack } from "../../../engine/blackjack.js";
import type { Action } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { NumberField, Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { STEP, useViewChoice, useViewState } from "../../../ui/view-state.js";
import { useBlackjack } from "./context.js";
import { Hands, storyOf } from "./hands.js";

type Mode = "watch" | "first" | "second";

function Watch({ seed, cue }: { seed: number; cue: number }) {
  const { t, own, rival, game } = useBlackjack();
  const players = [own, rival.isPlayable ? rival : own];
  const deal = useMemo(
    () => blackjack.call("deal", { ...game, first: own.text, second: players[1]?.text, seed }),
    [own, rival, seed],
  );
  const playhead = usePlayhead(deal.steps.length + 1, useViewState(`${STEP}deal`, 0), { cue });
  useEffect(() => (cue === 0 ? playhead.seek(deal.steps.length) : undefined), [deal]);
  const names = players.map(({ name }) => name);
  const step = deal.steps[playhead.step - 1];
  const rule = step?.line && players[step.seat]?.text.split("\n")[step.line - 1];
  const story = storyOf(t, deal, playhead.step, names);
  return (
    <>
      <Hands deal={deal} count={playhead.step} names={names} />
      <p class="fired">
        {story} {step?.line && <span class="muted">{t.byLine(step.line)}</span>}
        <code>{rule || "\u00a0"}</code>
      </p>
      <Stepper
        playhead={playhead}
        position={`${playhead.step} / ${deal.steps.length}`}
        story={`${story} ${rule || ""}`}
      />
    </>
  );
}

function Play({ seed, seat }: { seed: number; seat: number }) {
  const { t, own, game } = useBlackjack();
  const [choices, setChoices] = useState<Action[]>([]);
  const deal = blackjack.call("deal", { ...game, [seat ? "first" : "second"]: own.text, choices, seed });
  const names = [own.name].toSpliced(seat, 0, t.you);
  const result = deal.payoff === undefined ? undefined : deal.payoff * (seat ? -1 : 1);
  return (
    <>
      <Hands deal={deal} count={deal.steps.length} names={names} />
      <div class="row">
        {(["hit", "stand"] as const).map((action) => (
          <Button key={action} isOff={result !== undefined} onClick={() => setChoices([...choices, action])}>
            {t.keys[action]}
          </Button>
        ))}
        <b role="status">
          {result === undefined ? t.yourScore(deal.steps.at(-1)?.scores[seat] ?? 0) : t.outcomes[result + 1]}
        </b>
      </div>
    </>
  );
}

/** A seeded deal: between the two strategies, or between the reader and the one at hand. */
export function DealCard() {
  const { t, own, work } = useBlackjack();
  const [mode, setMode] = useViewChoice("dealing", Object.keys(t.modes) as Mode[], "watch");
  const [seed, setSeed] = useViewState("seed", 1);
  const [cue, setCue] = useState(0);
  const reseed = (typed: number) => {
    setSeed(Math.trunc(typed));
    setCue(cue + 1);
  };
  return (
    <Card
      title={t.deal}
      area="deal"
      tools={
        <Select<Mode>
          label={t.whoPlays}
          isLabelHidden
          value={mode}
          onChange={setMode}
          options={Object.entries(t.modes) as [Mode, string][]}
        />
      }
    >
      {mode === "watch" ? (
        <Watch seed={seed} cue={cue} />
      ) : (
        <Play
          key={`${mode} ${seed} ${own.text} ${JSON.stringify(work.settings)}`}
          seed={seed}
          seat={Number(mode === "second")}
        />
      )}
      <div class="row">
        <Button icon="dice" onClick={() => reseed(seed + 1)}>
          {t.dealAgain}
        </Button>
        <span class="inline">
          <NumberField label={t.seed} value={seed} onChange={reseed} />
        </span>
      </div>
    </Card>
  );
}
