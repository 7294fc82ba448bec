import { useId, useState } from "preact/hooks";
import type { Match } from "../../../engine/played-match.js";
import { rating } from "../../../engine/rating.js";
import type { ListedMatch, RawProblem } from "../../../generated/types.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { Failure } from "../../runtime/failure.js";
import type { RatingsModel } from "./model.js";
import { NameField } from "./name-field.js";
import { useLogWords } from "./words.js";

interface SideDraft {
  names: string;
  rank: number;
  class: string;
}

/** A match as it is being typed. What is left out follows the log. */
interface Draft {
  sides: SideDraft[];
  date?: string;
  skill?: string;
  isNeutral?: boolean;
}

const blankSide = (rank: number): SideDraft => ({ names: "", rank, class: "" });

/** The first side's, in a match of two. */
export const scoreOf = ([a, b]: { rank: number }[]): number => 0.5 + Math.sign((b?.rank ?? 0) - (a?.rank ?? 0)) / 2;

function draftOf(listed?: ListedMatch): Draft {
  if (!listed) return { sides: [1, 2].map(blankSide) };
  const sides = listed.sides.map((side) => ({
    names: side.players.join(" + "),
    rank: side.rank,
    class: side.class ?? "",
  }));
  return { sides, date: listed.date ?? "", skill: listed.skill ?? "", isNeutral: listed.isNeutral };
}

/** Of more than two sides, those that are left blank took no part. */
function matchOf({ sides, date, skill, isNeutral }: Draft, score: number): Match {
  const circumstances = { date: date || undefined, skill: skill?.trim() || undefined, neutral: isNeutral || undefined };
  const teamOf = ({ names }: SideDraft) => rating.call("readTeam", names);
  const [a, b, third] = sides;
  if (a && b && !third) {
    const classes = { classA: a.class.trim() || undefined, classB: b.class.trim() || undefined };
    return { a: teamOf(a), b: teamOf(b), score, ...classes, ...circumstances };
  }
  const filled = sides.filter(({ names }) => names.trim());
  return { sides: filled.map(teamOf), ranks: filled.map(({ rank }) => rank), ...circumstances };
}

interface TextProps {
  label: string;
  type?: "text" | "date";
  value: string;
  onChange(value: string): void;
}

function TextField({ label, type = "text", value, onChange }: TextProps) {
  const id = useId();
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="line"
        {...({ type } as { type: "text" })}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </span>
  );
}

interface Props {
  model: RatingsModel;
  /** The match to correct. Without one, the form adds results. */
  listed?: ListedMatch;
  /** Gives why the match was refused, if it was. */
  onSubmit(match: Match): RawProblem[];
  onCancel?(): void;
}

export function MatchForm({ model, listed, onSubmit, onCancel }: Props) {
  const { t } = useLogWords();
  const { results } = model;
  const [typed, setTyped] = useState(() => draftOf(listed));
  const [problems, setProblems] = useState<RawProblem[]>([]);
  const draft = { date: model.newDate, skill: results?.options.skill, ...typed };
  const { sides } = draft;
  const isPair = sides.length === 2;
  const change = (changes: Partial<Draft>) => {
    setTyped((typed) => ({ ...typed, ...changes }));
    setProblems([]);
  };
  const submit = (score = scoreOf(sides)) => {
    const refusals = onSubmit(matchOf(draft, score));
    setProblems(refusals);
    if (refusals.length === 0) setTyped({ ...typed, sides: sides.map((_, index) => blankSide(index + 1)) });
  };
  /** A correction waits for Save. */
  const choose = (score: number) => {
    const loser = score === 1 ? sides[1] : score === 0 ? sides[0] : undefined;
    change({ sides: sides.map((side) => ({ ...side, rank: side === loser ? 2 : 1 })) });
  };
  const sideFields = (side: SideDraft, index: number) => {
    const set = (changes: Partial<SideDraft>) => change({ sides: sides.with(index, { ...side, ...changes }) });
    const label = t.side(index + 1);
    return (
      <div key={index} class="side">
        <NameField label={label} results={results} value={side.names} onChange={(names) => set({ names })} />
        {isPair && results?.summary.hasClasses && (
          <TextField label={t.sideMeanings.Class(label)} value={side.class} onChange={(name) => set({ class: name })} />
        )}
        {!isPair && (
          <Select
            label={t.sideMeanings.Rank(label)}
            isLabelHidden
            value={String(side.rank)}
            options={sides.map((_, place) => [String(place + 1), t.place(place + 1)])}
            onChange={(rank) => set({ rank: Number(rank) })}
          />
        )}
      </div>
    );
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the fields inside
    <div class="stack match-form" onKeyDown={(event) => event.key === "Escape" && onCancel?.()}>
      <div class="sides">
        {sides.map(sideFields)}
        {draft.date !== undefined && (listed ? results?.summary.hasDates : true) && (
          <TextField label={t.date} type="date" value={draft.date} onChange={(date) => change({ date })} />
        )}
        {Boolean(results?.summary.skills.length) && (
          <TextField label={t.skillOfMatch} value={draft.skill ?? ""} onChange={(skill) => change({ skill })} />
        )}
      </div>
      <div class="row" onClickCapture={ignoreSecondClick}>
        {isPair &&
          [1, 0.5, 0].map((score, index) => (
            <Button
              key={score}
              isPressed={listed && scoreOf(sides) === score}
              onClick={() => (listed ? choose(score) : submit(score))}
            >
              {t.whoWon[index]}
            </Button>
          ))}
        {(listed || !isPair) && (
          <Button icon="tick" onClick={() => submit()}>
            {listed ? t.save : t.addGame}
          </Button>
        )}
        <Button
          look="quiet"
          icon="plus"
          label={t.addSide}
          onClick={() => change({ sides: [...sides, blankSide(sides.length + 1)] })}
        />
        {!isPair && (
          <Button
            look="quiet"
            icon="minus"
            label={t.removeSide}
            onClick={() =>
              change({
                sides: sides.slice(0, -1).map((side) => ({ ...side, rank: Math.min(side.rank, sides.length - 1) })),
              })
            }
          />
        )}
        {onCancel && (
          <Button look="quiet" onClick={onCancel}>
            {t.cancel}
          </Button>
        )}
      </div>
      <Failure of={problems} />
    </div>
  );
}
