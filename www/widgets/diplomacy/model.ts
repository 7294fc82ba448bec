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
  /** The work as it was before the reader took hold of a cell. */
  #beforeGesture?: Work;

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
    this.commit(this.#withShelf(storyWork(story)));
  }

  chooseModel(model: Work["model"]): void {
    this.#vary({ model });
  }

  drawAgain(): void {
    this.#vary({ seed: this.work.seed + 1 });
  }

  playAs(player: string): void {
    const other = player === this.target ? this.work.player : this.target;
    this.#vary({ player, focus: player, isOutward: false, other });
  }

  /** Takes an action in the month to come, and drops the moves that were made later. */
  act(action: Action): void {
    const { moves, month } = this.work;
    this.#vary({ moves: [...moves.filter((move) => move.month <= month), action], month: month + 1 });
  }

  openFile(file: Blob): void {
    this.#opening.ask(
      () => readScenario(file),
      (scenario) =>
        this.commit(check(this.#withShelf({ ...this.work, scenario, story: undefined, moves: [], month: 0 }))),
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

  /** Sets the scenario aside, and takes this one, or else the example. */
  swapScenario(scenario?: Scenario): void {
    this.redesign([{ ...this.work, scenario, shelved: this.work.scenario, moves: [] }]);
  }

  override adopt(work: Work): void {
    super.adopt(this.#withShelf(work));
  }

  /** A scenario that is set aside stays with the reader. */
  override shared(): Work {
    return { ...this.work, shelved: undefined };
  }

  protected override refresh(): void {
    if (!this.#opening.isPending) this.#opening.cancel();
  }

  /** The history is then no longer that of a story. */
  #vary(changes: Partial<Work>): void {
    this.commit({ ...this.work, story: undefined, ...changes });
  }

  /** Other work, with the reader's own scenario set aside. */
  #withShelf(next: Work): Work {
    return { ...next, shelved: this.work.scenario ?? this.work.shelved };
  }
}
