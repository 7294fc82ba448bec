import { useMemo, useState } from "preact/hooks";
import { boards } from "../../../engine/boards.js";
import type { Position } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { useLocale } from "../../../ui/locale.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { automataWords } from "../automata-lab.js";
import { Heaps, Squares } from "./boards.js";
import { type BoardModel, OPPONENTS, type Work } from "./model.js";

const HEAPS = ["3 4 5", "1 2 3", "1 3 5 7", "4 4"];

export function BoardView({ model }: { model: BoardModel }) {
  const { language, format } = useLocale();
  const t = automataWords.in(language).board;
  const work = model.work;
  const { game, heaps, actions, opponent } = work;
  const { census, positions: path } = useMemo(
    () => boards.call("explore", { game, heaps, actions }),
    [game, heaps, actions],
  );
  const playhead = usePlayhead(path.length, useViewState(`${STEP}move`, actions.length));
  const [pointed, point] = useState<number>();
  const position = path[playhead.step] as Position;
  const isNim = game === "nim";
  const [Board, names] = isNim ? [Heaps, t.nimPlayers] : [Squares, ["X", "O"]];

  const act = (action: number) => {
    point(undefined);
    if (position.choices.some((choice) => choice.action === action)) model.act(playhead.step, action);
  };
  const outcome = (value: number) => (value === 0 ? t.draw : t.wins(names[value > 0 ? 0 : 1] ?? ""));
  const nameOf = (action: number) =>
    isNim
      ? t.take((position.state[Math.floor(action / 10)] ?? 0) - (action % 10), Math.floor(action / 10) + 1)
      : (t.squares[action] ?? "");
  const story =
    position.mover === undefined
      ? t.over(outcome(position.value))
      : t.toMove(names[position.mover] ?? "", outcome(position.value));
  const count = (value: number) => value.toLocaleString(language);
  const sign = position.mover === 1 ? -1 : 1;
  const heapOptions = [...new Set([...HEAPS, heaps.join(" ")])].map(
    (sizes) => [sizes, t.heaps(sizes.replaceAll(" ", ", "))] as const,
  );
  return (
    <div class="stack automaton">
      <Toolbar>
        <Select
          label={t.game}
          isLabelHidden
          value={game}
          onChange={(game) => model.chooseGame(game)}
          options={Object.entries(t.games) as [Work["game"], string][]}
        />
        {isNim && (
          <Select
            label={t.heapsLabel}
            isLabelHidden
            value={heaps.join(" ")}
            onChange={(sizes) => model.chooseHeaps(sizes.split(" ").map(Number))}
            options={heapOptions}
          />
        )}
        <Select
          label={t.opponent}
          isLabelHidden
          value={opponent}
          onChange={(opponent) => model.chooseOpponent(opponent)}
          options={OPPONENTS.map((option) => [option, t.opponents[option]])}
        />
      </Toolbar>
      <Card title={t.games[game]} area="walk">
        <p class="finding">
          {story}
          <small>
            {t.census(count(census.states), count(census.finalStates), count(census.plays))} {isNim && t.nimRule}
          </small>
        </p>
        <div class="graph">
          <div class="stack here">
            <h3>{playhead.step === 0 ? t.start : position.mover === undefined ? t.final : t.state}</h3>
            <Board state={position.state} marked={pointed} play={{ position, t, onAction: act, onPoint: point }} />
            <div class="row">
              <Button icon="undo" isOff={actions.length === 0} onClick={() => model.startAgain()}>
                {t.again}
              </Button>
              {opponent !== "nobody" && (
                <Button isOff={actions.length > 0} onClick={() => model.letOpponentStart()}>
                  {t.letStart}
                </Button>
              )}
            </div>
          </div>
          <div class="stack">
            <h3>{position.mover === undefined ? t.score : t.actions(position.choices.length)}</h3>
            {position.mover === undefined && (
              <p class="omega">
                ω = ({format.signed(position.value)}, {format.signed(-position.value)})
              </p>
            )}
            <ul class="arrows">
              {position.choices.map(({ action, state, value }) => (
                <li key={action}>
                  <button
                    type="button"
                    class={pointed === action ? "marked" : ""}
                    onClick={() => act(action)}
                    onPointerEnter={() => point(action)}
                    onPointerLeave={() => point(undefined)}
                  >
                    <small>{nameOf(action)}</small>
                    <Board state={state} marked={action} before={position.state} />
                    <b class={sign * value > 0 ? "good" : sign * value < 0 ? "bad" : "muted"}>{outcome(value)}</b>
                  </button>
                </li>
              ))}
            </ul>
          </div>
        </div>
        <Stepper playhead={playhead} position={t.move(playhead.step)} story={story} />
      </Card>
    </div>
  );
}
