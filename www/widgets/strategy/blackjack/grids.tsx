import { useMemo, useRef, useState } from "preact/hooks";
import { blackjack } from "../../../engine/blackjack.js";
import type { Action, Check } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Select } from "../../../ui/field.js";
import { focusAt, type Place, placeOf, stepFrom } from "../../../ui/table/keys.js";
import { useViewChoice } from "../../../ui/view-state.js";
import { describe, useBlackjack } from "./context.js";
import { isPainted } from "./rules.js";

type Shown = "own" | "optimal" | "costs";

interface Props {
  line?: number;
  onLine(line?: number): void;
}

interface GridProps extends Props {
  stood: boolean;
  check: Check;
  shown: Shown;
  /** The position of each situation, by `me opponent stood`. */
  indices: Map<string, number>;
  onPoint(index?: number): void;
}

const keyOf = (me: number, opponent: number, stood: boolean) => `${me} ${opponent} ${stood}`;

function Grid({ stood, check, shown, indices, line, onLine, onPoint }: GridProps) {
  const { t, work, own, optimum, game, model, edit } = useBlackjack();
  const table = useRef<HTMLTableElement>(null);
  const brush = useRef<{ action: Action; text: string; cells: number[] }>(undefined);
  const [stop, setStop] = useState<Place>([0, 0]);
  const scores = Array.from({ length: (work.settings.limit ?? 21) + 1 }, (_, score) => score);
  const indexAt = (place?: Place) => place && indices.get(keyOf(...place, stood));
  const painted = useMemo(
    () =>
      new Set(
        check.lines
          .flatMap(([line]) => line)
          .filter((line, index, all) => all.indexOf(line) === index && isPainted(own, line)),
      ),
    [check],
  );

  const point = (event: Event) => {
    const index = indexAt(placeOf(event.target));
    onPoint(index);
    onLine(check.lines[index ?? -1]?.[0]);
    return index;
  };
  const paint = (index?: number) => {
    if (index === undefined || !brush.current || brush.current.cells.includes(index)) return;
    brush.current.cells.push(index);
    edit({ text: blackjack.call("paint", { ...game, ...brush.current }) }, "paint");
  };
  /** A stroke gives each of its cells the action that the first did not have. */
  const begin = (index?: number) => {
    model.endGesture();
    brush.current =
      index === undefined || shown === "optimal" || !own.check.value
        ? undefined
        : { action: check.actions[index] === "stand" ? "hit" : "stand", text: own.text, cells: [] };
    paint(index);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const from = placeOf(event.target);
    const isPress = event.key === " " || event.key === "Enter";
    // Scores rise up the grid.
    const next = ([me, opponent]: Place): Place | undefined => {
      const [row, column] = stepFrom([-me, opponent], event) ?? [];
      return row === undefined || column === undefined ? undefined : [0 - row, column];
    };
    let to = from && next(from);
    if (!isPress && !to) return;
    event.preventDefault();
    if (isPress) return begin(indexAt(from));
    // Situations that can't arise are stepped over.
    while (to?.every((score) => score in scores) && !focusAt(table.current, to)) to = next(to);
  };

  const cell = (me: number, opponent: number) => {
    const index = indices.get(keyOf(me, opponent, stood));
    if (index === undefined) return <td key={opponent} />;
    const margin = optimum.margins[index] ?? 0;
    const [fired = 0, rival = 0] = check.lines[index] ?? [];
    const best = margin > 0 ? "hit" : "stand";
    const action = shown === "optimal" ? best : check.actions[index];
    const cost = action && action !== best ? Math.abs(margin) : 0;
    const marks =
      shown === "own"
        ? `${painted.has(fired) ? "painted" : rival > 0 ? "overlap" : ""} ${line && fired === line ? "lit" : ""}`
        : "";
    const isCost = shown === "costs" && action;
    return (
      <td
        key={opponent}
        class={isCost ? (cost > 0 ? "costly" : "right") : `${action ?? "gap"} ${marks}`}
        style={isCost && cost > 0 ? { "--cost": `${Math.round(25 + 75 * Math.min(1, cost))}%` } : undefined}
        data-place={`${me} ${opponent}`}
        tabIndex={stop[0] === me && stop[1] === opponent ? 0 : -1}
      >
        {isCost ? (cost > 0 ? Math.max(1, Math.round(100 * cost)) : "·") : action ? t.letters[action] : "?"}
      </td>
    );
  };
  return (
    <div class="stack half">
      <h3>
        {stood ? t.hasStood : t.stillPlaying} <small>{t.axes}</small>
      </h3>
      <div class="scroller">
        <table
          ref={table}
          class="painting"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its cells take the arrow keys and a press
          role="grid"
          aria-label={stood ? t.hasStood : t.stillPlaying}
          onKeyDown={onKeyDown}
          onFocusIn={(event) => {
            setStop(placeOf(event.target) ?? stop);
            point(event);
          }}
          onPointerDown={(event) => {
            if (event.pointerType === "mouse" && event.button === 0) begin(point(event));
          }}
          onPointerUp={(event) => {
            if (event.pointerType !== "mouse") begin(point(event));
            brush.current = undefined;
          }}
          onPointerOver={(event) => {
            const index = point(event);
            if (event.pointerType === "mouse" && event.buttons === 1) paint(index);
            else brush.current = undefined;
          }}
          onPointerLeave={() => onLine()}
        >
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t.axes}</span>
              </th>
              {scores.map((score) => (
                <th key={score} scope="col">
                  {score}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scores.toReversed().map((me) => (
              <tr key={me}>
                <th scope="row">{me}</th>
                {scores.map((opponent) => cell(me, opponent))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** The strategy as two grids, which can be painted. */
export function Grids(props: Props) {
  const { t, format, own, optimum, game } = useBlackjack();
  const [shown, show] = useViewChoice<Shown>("grids", ["own", "optimal", "costs"], "own");
  const [pointed, point] = useState<number>();
  const indices = useMemo(
    () =>
      new Map(
        optimum.situations.map(({ me, opponent, opponentStood }, index) => [keyOf(me, opponent, opponentStood), index]),
      ),
    [optimum],
  );
  // While the rules can't be read, the grids keep the last ones that could.
  const last = useRef<Check>(undefined);
  const check =
    own.check.value ??
    (last.current?.actions.length === indices.size ? last.current : blackjack.call("check", { ...game, text: "" }));
  last.current = check;
  const tell = (index: number) => {
    const situation = optimum.situations[index];
    const action = check.actions[index];
    const margin = optimum.margins[index] ?? 0;
    const [line = 0, rival = 0] = check.lines[index] ?? [];
    const best = margin > 0 ? "hit" : "stand";
    const verdict =
      margin === 0
        ? t.eitherWay
        : action === best
          ? t.isOptimal
          : t.betterTo(t.verbs[best], format.number(100 * Math.abs(margin), 2));
    return (
      situation &&
      [
        t.heading(describe(t, situation)),
        action ? t.fires(line, t.verbs[action]) : t.noRule,
        rival > 0 && t.opposed(rival),
        verdict,
      ]
        .filter(Boolean)
        .join(" ")
    );
  };
  const keys = shown === "costs" ? [] : (["hit", "stand", "gap", "overlap"] as const).slice(0, shown === "own" ? 4 : 2);
  const tools = (
    <div class="row tools">
      {!own.check.value && <span class="badge">{t.outOfDate}</span>}
      <Select<Shown>
        label={t.show}
        isLabelHidden
        value={shown}
        onChange={show}
        options={Object.entries(t.views) as [Shown, string][]}
      />
    </div>
  );
  return (
    <Card title={t.grids} area="grids" tools={tools}>
      <div class="row legend">
        {keys.map((key) => (
          <span key={key}>
            <i class={key === "overlap" ? "hit overlap" : key}>
              {key === "gap" ? "?" : t.letters[key === "stand" ? key : "hit"]}
            </i>{" "}
            {t.keys[key]}
          </span>
        ))}
        <small>{t.viewHelp[shown]}</small>
      </div>
      <div class={`twin ${own.check.value ? "" : "stale"}`}>
        {[false, true].map((stood) => (
          <Grid key={stood} {...props} stood={stood} check={check} shown={shown} indices={indices} onPoint={point} />
        ))}
      </div>
      <p class="reading" aria-live="polite">
        {(pointed !== undefined && tell(pointed)) || <span class="muted">{t.pointHelp}</span>}
      </p>
    </Card>
  );
}
