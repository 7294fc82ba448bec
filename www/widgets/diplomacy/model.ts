import { signal } from "@preact/signals";
import type { Action, Scenario } from "../../generated/diplomacy-types.js";
import type { RawProblem } from "../../generated/types.js";
import { Answer } from "../runtime/answer.js";
import { attempt } from "../runtime/attempt.js";
import { Model } from "../runtime/model.js";
import { type StoryName, storyWork } from "./stories.js";
import { check, readScenario, type Work } from "./work.js";

/** What the reader looks at. Changing it is no step to undo. */
type Viewpoint = Pick<Work, "tab" | "month" | "focus" | "other" | "isOutward">;

export class DiplomacyModel extends Model<Work> {
  readonly #opening = new Answer<Scenario>();
  /** The moves of the history that was started again. */
  readonly #restarted = signal<Action[] | undefined>(undefined);
  /** The work as it was before the reader took hold of a cell. */
  #beforeGesture?: Work;

  /** Whether a change of country has just started the history again. */
  get hasRestarted(): boolean {
    return this.#restarted.value === this.work.moves && this.work.month === 0;
  }

  /** Why the last file could not be opened. */
  get fileProblems(): RawProblem[] {
    return this.#opening.problems;
  }

  /** The country that the reader's actions are aimed at. */
  get target(): string {
    const { other, player, focus } = this.work;
    return other === player ? focus : other;
  }

  look(changes: Partial<Viewpoint>): void {
    this.amend({ ...this.work, ...changes });
  }

  /** If the country that is explained takes the focus, the two change places. */
  focusOn(country: string): void {
    const { focus, other } = this.work;
    this.look({ focus: country, other: country === other ? focus : other });
  }

  tell(story: StoryName): void {
    this.showExample(storyWork(story));
  }

  chooseModel(model: Work["model"]): void {
    this.#vary({ model });
  }

  drawAgain(): void {
    this.#vary({ seed: this.work.seed + 1 });
  }

  /** The country that is left would have played otherwise from the start, so the history starts again. */
  playAs(player: string): void {
    const other = player === this.target ? this.work.player : this.target;
    const hadHistory = this.work.month > 0 || this.work.moves.length > 0;
    this.#vary({ player, focus: player, isOutward: false, other, moves: [], month: 0 });
    this.#restarted.value = hadHistory ? this.work.moves : undefined;
  }

  /** Takes an action in the month to come, and drops the moves that were made later. */
  act(action: Action): void {
    const { moves, month } = this.work;
    this.#vary({ moves: [...moves.filter((move) => move.month <= month), action], month: month + 1 });
  }

  openFile(file: File): void {
    this.#opening.ask(
      () => readScenario(file),
      (scenario) => this.startDocument({ work: this.#startingOn(scenario), name: file.name }),
    );
  }

  /** Takes the first version of the work that the engine accepts. If there is none, it gives why the first was refused. */
  redesign(versions: Work[], gesture?: string): RawProblem[] {
    if (gesture === undefined || !this.isDuring(gesture)) this.#beforeGesture = this.work;
    let refused: RawProblem[] | undefined;
    for (const version of versions) {
      const { value, problems } = attempt(() => check({ ...version, story: undefined }));
      if (value) {
        this.commit(value, gesture);
        return [];
      }
      refused ??= problems;
    }
    // On the way to 150, which is refused, 15 was taken.
    if (this.#beforeGesture && this.#beforeGesture !== this.work) this.amend(this.#beforeGesture);
    return refused ?? [];
  }

  backToExample(): void {
    this.showExample(this.#startingOn(undefined));
  }

  protected override refresh(): void {
    if (!this.#opening.isPending) this.#opening.cancel();
  }

  /** The history is then no longer that of a story. */
  #vary(changes: Partial<Work>): void {
    this.commit({ ...this.work, story: undefined, ...changes });
  }

  #startingOn(scenario: Scenario | undefined): Work {
    return check({ ...this.work, scenario, story: undefined, moves: [], month: 0 });
  }
}
