import type { ComponentChildren } from "preact";
import { rating } from "../../../engine/rating.js";
import type { PairingsPage } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { downloadCsv } from "../../../ui/download.js";
import { Check } from "../../../ui/field.js";
import { print } from "../../../ui/print.js";
import { useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { AttendanceList } from "./attendance.js";
import { boardScore, EVERYONE } from "./edits.js";
import { scoreLine } from "./matches.js";
import type { RatingsModel } from "./model.js";
import { RoundSheet } from "./printouts.js";
import { digitsOf, type Results } from "./results.js";
import { useLogWords } from "./words.js";
import type { Round } from "./work.js";

/** A larger round is only shown in part, and exported. */
const MOST_BOARDS = 500;
const BOARDS_OF_A_LARGER_ROUND = 12;

interface Props {
  model: RatingsModel;
  results: Results;
}

function Boards({
  round,
  isOff,
  onScore,
}: {
  round: Round;
  isOff: boolean;
  onScore?(board: number, score?: number): void;
}) {
  const { t } = useLogWords();
  return (
    <Scroller label={t.pairings}>
      <ol class="boards" onClickCapture={ignoreSecondClick}>
        {round.boards.map((board, index) => {
          const [a, b] = board.players;
          const entered = boardScore(board);
          const button = (score: number, label: string) => (
            <Button
              label={`${score === 0.5 ? "½" : scoreLine(score)} (${label})`}
              isOff={isOff}
              isPressed={entered === score}
              onClick={() => onScore?.(index, entered === score ? undefined : score)}
            >
              {score === 0.5 ? "½" : scoreLine(score)}
            </Button>
          );
          return (
            <li key={index}>
              <small>{index + 1}</small>
              <span class={entered === 1 ? "won" : ""}>{a}</span>
              <span class={entered === 0 ? "won" : ""}>{b}</span>
              {onScore && (
                <div class="scores">
                  {button(1, t.beats(a, b))}
                  {button(0.5, t.drawsWith(a, b))}
                  {button(0, t.beats(b, a))}
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </Scroller>
  );
}

interface FrameProps extends Pick<Props, "model"> {
  isOff: boolean;
  /** These give the round, which from then on stays as it is. */
  toPrint?(): Round;
  toExport(): Promise<Round | undefined>;
  children: ComponentChildren;
}

function Frame({ model, isOff, toPrint, toExport, children }: FrameProps) {
  const { t } = useLogWords();
  const title = t.round((model.work.club?.roundsOver ?? 0) + 1);
  const save = async () => {
    const round = await toExport();
    if (!round) return;
    const { player, result } = t.matchTitles;
    const rows = round.boards.map((board) => [...board.players, String(boardScore(board) ?? "")]);
    const bye = round.bye === undefined ? [] : [[round.bye, t.bye, ""]];
    downloadCsv(
      t.pairings,
      await rating.callInWorker("csv", [[`${player} 1`, `${player} 2`, result], ...rows, ...bye]),
    );
  };
  const tools = (
    <div class="row tools" onClickCapture={ignoreSecondClick}>
      {toPrint && (
        <Button
          icon="print"
          label={t.printRound}
          isOff={isOff}
          onClick={() => print(<RoundSheet t={t} title={title} round={toPrint()} />)}
        />
      )}
      <Button icon="save" label={t.exportPairings} isOff={isOff} onClick={save} />
    </div>
  );
  return (
    <Card title={model.work.club?.round ? title : t.nextRound} area="battle" tools={tools}>
      {children}
    </Card>
  );
}

const roundOf = ({ pairings: { pairs, bye } }: PairingsPage): Round => ({
  boards: pairs.map((players) => ({ players })),
  bye,
});

/** The round in progress, or else the one that would be drawn now. They share one card, so that nothing moves between them. */
export function RoundCard({ model, results }: Props) {
  const { t, format, whole } = useLogWords();
  const [avoidsRepeats, setAvoidsRepeats] = useViewState("fresh", true);
  const { keepsPools, isStale } = model;
  const { attendance = EVERYONE, byes = [], round: started } = model.work.club ?? {};
  const options = { attendance, byes, avoidsRepeats, keepsPools };
  const { value: page, isOld } = useAnswer(
    () => (started ? undefined : results.ask("nextRound", { options, most: MOST_BOARDS })),
    [results, avoidsRepeats, !started],
    0,
  );
  const round = started ?? (page ? roundOf(page) : { boards: [] });
  const count = started?.boards.length ?? page?.count ?? 0;
  const isTooLarge = count > MOST_BOARDS;
  const isOff = !started && (isStale || isOld || count === 0);
  const fix = () => {
    if (page) model.startRound(page.pairings);
    return round;
  };
  const wholeRound = async () => {
    const all = await results.ask("nextRound", { options });
    return all && roundOf(all);
  };
  const score = (board: number, points?: number) => {
    fix();
    model.scoreBoard(board, points);
  };
  const entered = round.boards.filter(({ result }) => result).length;
  const { repeats = 0, acrossPools = 0 } = (!started && page?.pairings) || {};
  const drawn =
    count === 0
      ? t.nobodyToPair
      : t.paired(whole(count), format.fixed((page?.totalGap ?? 0) / count, digitsOf(results)), count);
  const remarks = [
    round.bye !== undefined && count > 0 && t.sitsOut(round.bye),
    repeats > 0 && t.mustRepeat(repeats),
    acrossPools > 0 && t.acrossPools(acrossPools),
    isTooLarge && t.moreInExport(whole(count - BOARDS_OF_A_LARGER_ROUND)),
  ].filter(Boolean);
  return (
    <Frame
      model={model}
      isOff={isOff}
      toPrint={isTooLarge ? undefined : fix}
      toExport={isTooLarge ? wholeRound : async () => fix()}
    >
      <p class="finding steady">
        {started ? t.resultsIn(entered, count) : drawn}
        {!isTooLarge && <small>{started ? t.roundHelp : count === 0 ? t.nobodyHelp : t.previewHelp}</small>}
      </p>
      {count > 0 && (
        <Boards
          round={isTooLarge ? { boards: round.boards.slice(0, BOARDS_OF_A_LARGER_ROUND) } : round}
          isOff={isOff}
          onScore={isTooLarge ? undefined : score}
        />
      )}
      {remarks.length > 0 && <p class="story">{remarks.join(" ")}</p>}
      {started ? (
        <div class="row" onClickCapture={ignoreSecondClick}>
          <Button look={entered === count ? "main" : undefined} onClick={() => model.endRound()}>
            {entered === 0 ? t.drawAgainRound : t.endRound}
          </Button>
          {entered > 0 && entered < count && <small>{t.unplayedBoards(count - entered)}</small>}
        </div>
      ) : (
        <div>
          <Check label={t.noRepeat} value={avoidsRepeats} onChange={setAvoidsRepeats} />
          {results.rating.hasTruePools && (
            <Check label={t.keepPools} value={keepsPools} onChange={(isOn) => model.keepPools(isOn)} />
          )}
          <AttendanceList model={model} results={results} count={2 * count + Number(round.bye !== undefined)} />
        </div>
      )}
    </Frame>
  );
}
