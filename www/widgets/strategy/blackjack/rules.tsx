import { blackjack } from "../../../engine/blackjack.js";
import type { Check, Settings } from "../../../generated/types.js";
import { Alerts, Card, Disclosure } from "../../../ui/box.js";
import { Button, Icon } from "../../../ui/button.js";
import { Editor } from "../../../ui/editor.js";
import { useDraft } from "../../../ui/hooks.js";
import { useSay } from "../../runtime/failure.js";
import { describe, type Strategy, useBlackjack } from "./context.js";
import { readCards } from "./model.js";

/** A painted cell contradicts the rules beneath it on purpose. */
export const isPainted = ({ text }: Strategy, line = 0): boolean =>
  /# (painted|peint)\s*$/.test(text.split("\n", line)[line - 1] ?? "");

function Verdict({ check }: { check: Check }) {
  const { t, own, edit } = useBlackjack();
  const [gap] = check.gaps;
  const overlaps = check.lines.filter(([line, rival]) => rival > 0 && !isPainted(own, line));
  const scores = new Set(check.gaps.map(({ me }) => me));
  const close = (rule: string) => edit({ text: `${own.text.trimEnd()}\n${rule}\n`.trimStart() });
  return (
    <div class="stack">
      <p class="finding" role="status">
        <span class={gap ? "bad" : "good"}>
          <Icon name={gap ? "cross" : "tick"} />{" "}
          {gap ? (scores.size === 1 ? t.holeAt(gap.me, check.gaps.length) : t.holes(check.gaps.length)) : t.complete}
        </span>
        {gap && <small>{t.gapHelp(describe(t, gap))}</small>}
      </p>
      {gap && (
        <div class="row">
          <Button look="main" onClick={() => close(t.otherwise.stand)}>
            {t.closeBy.stand}
          </Button>
          <Button onClick={() => close(t.otherwise.hit)}>{t.closeBy.hit}</Button>
        </div>
      )}
      {overlaps[0] && <p class="notice">{t.overlaps(overlaps.length, ...overlaps[0])}</p>}
      {check.dead.length > 0 && <p class="notice">{t.dead(check.dead.join(", "), check.dead.length)}</p>}
    </div>
  );
}

function Setting({ label, text, read }: { label: string; text: string; read(text: string): Settings }) {
  const { model } = useBlackjack();
  const say = useSay();
  const { draft, update: setDraft } = useDraft<{ typed: string; messages: string[] }>(() => false);
  const type = (typed: string) => {
    const problems = model.changeSettings(read(typed));
    setDraft(() => ({ typed, messages: problems.map((problem) => say({ ...problem, path: undefined })) }));
  };
  return (
    <div class="stack">
      <label class="field">
        <small>{label}</small>
        <input
          class="line"
          type="text"
          value={draft?.typed ?? text}
          aria-invalid={Boolean(draft?.messages.length)}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <Alerts messages={draft?.messages ?? []} />
    </div>
  );
}

export function RulesCard({ line, onLine }: { line?: number; onLine(line?: number): void }) {
  const { t, work, own, game, model, edit } = useBlackjack();
  const say = useSay();
  const { value: check, problems } = own.check;
  const { limit = 21, cards = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] } = work.settings;
  const tones = new Map<number, "bad" | "warn" | "lit">([[line ?? 0, "lit"]]);
  for (const dead of check?.dead ?? []) tones.set(dead, "warn");
  for (const problem of problems) tones.set(problem.line ?? 0, "bad");
  const leave = (line?: number) => {
    if (line === undefined) model.endGesture();
    onLine(line);
  };
  return (
    <Card
      title={t.rules}
      area="rules"
      tools={
        <Button
          look="quiet"
          isOff={!own.isPlayable}
          onClick={() => edit({ text: blackjack.call("tidy", { ...game, text: own.text }) })}
        >
          {t.tidy}
        </Button>
      }
    >
      <div class="halves">
        <div class="stack">
          <Editor
            label={t.rulesOf(own.name)}
            text={own.text}
            tones={tones}
            messages={problems.map((problem) => ({ ...problem, text: say(problem) }))}
            onText={(text) => edit({ text }, "typing")}
            onLine={leave}
          />
        </div>
        <div class="stack">
          {check ? <Verdict check={check} /> : <p class="finding">{t.mendFirst}</p>}
          <small>{t.game(limit)}</small>
        </div>
      </div>
      <Disclosure title={t.howToWrite}>
        <p class="help">{t.grammar}</p>
      </Disclosure>
      <Disclosure title={t.settings} gist={t.settingsGist}>
        <div class="row fields">
          <label class="field">
            <small>{t.name}</small>
            <input
              class="line"
              type="text"
              value={own.name}
              onInput={(event) => edit({ name: event.currentTarget.value }, "name")}
            />
          </label>
          <Setting label={t.limit} text={String(limit)} read={(text) => ({ limit: Number(text) || 0 })} />
          <Setting
            label={t.cards}
            text={cards.join(" ")}
            read={(text) => ({ cards: readCards(text).map((card) => card || 0) })}
          />
        </div>
        <div>
          <Button icon="bin" isOff={work.strategies.length < 2} onClick={() => model.removeOwn()}>
            {t.remove(own.name)}
          </Button>
        </div>
      </Disclosure>
    </Card>
  );
}
