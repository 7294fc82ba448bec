// The life of a widget: where its work comes from, and who is told of a change.
import { effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { CommonEngine } from "../../engine/file.js";
import type { Eventually } from "../../engine/job.js";
import type { Language } from "../../locales/language.js";
import type { Translations, WidgetWords } from "../../locales/translations.js";
import { Answer } from "./answer.js";
import { type Arrival, type Contents, contentsOf } from "./contents.js";
import { Documents } from "./documents/documents.js";
import { Editing } from "./editing.js";
import { Failure } from "./failure.js";
import { readText } from "./files.js";
import type { Keeper, Model } from "./model.js";
import { languageIn, mount, type TagState } from "./mount.js";
import { onDemand } from "./on-demand.js";
import { familyOf, packetOf, unpack, widgetOf, workIn } from "./packet.js";
import { type Running, running } from "./page.js";
import type { Mounted } from "./tags.js";

/** What is particular to one kind of widget. Each step that gives work may refuse it. */
export interface WidgetKind<Work extends object, M extends Model<Work>> {
  engine: CommonEngine;
  words: Translations<WidgetWords>;
  sheet: CSSStyleSheet;
  /** Those of its own, beside `src`, `state` and `persist`. */
  attributes: string[];
  createModel(keeper: Keeper<Work>): M;
  /** The work in the tag's attributes, `src` or child script. */
  read(host: HTMLElement): Promise<Arrival<Work>>;
  /** Checks work that was saved or shared. */
  check(saved: Work): Work;
  /** The work that was on show, then any that the first release set aside inside it. */
  separate?(saved: Work): Arrival<Work>[];
  /** What a file holds of a document, where that is not just its work. */
  exported?(contents: Contents<Work>): Eventually<Work>;
  /** The name of a document that starts from this work. */
  nameOf(work: Work, language: Language): string;
  /** For a widget that is not ready as soon as it has its work. */
  state?(model: M): TagState | undefined;
  /** The detail of the event `change`, or nothing if there is none to send. */
  describe(model: M, language: Language): object | undefined;
  /** The same for an exercise, where an example must have the names that are on the screen. */
  describeAsShown?(model: M, language: Language): object | undefined;
  View(props: { model: M }): ComponentChildren;
}

/** Tells the page that the reader has changed something. */
export function announce(host: HTMLElement, detail: object): void {
  host.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: structuredClone(detail) }));
}

export function startWidget<Work extends object, M extends Model<Work>>(
  host: HTMLElement,
  kind: WidgetKind<Work, M>,
): Mounted {
  const opening = new Answer<void>();
  /** A language whose words have come. */
  let firstLanguage = languageIn(host);
  const language = () => mounted.language() ?? firstLanguage;
  const separate = (work: Work): Arrival<Work>[] => kind.separate?.(work) ?? [{ work }];
  const describeAsShown = kind.describeAsShown ?? kind.describe;
  const workKind = { check: kind.check, separate, nameOf: (work: Work) => kind.nameOf(work, language()) };
  const documents = new Documents<Work, M>(workKind, kind.createModel, () => {
    const detail = kind.describe(model, language());
    if (detail) announce(host, detail);
  });
  const { model } = documents;

  const arrivalIn = (json: string): Arrival<Work> => {
    const { work, view } = workIn(json, host, kind.check);
    const [shown = { work }] = separate(work);
    return { ...shown, view: { ...shown.view, ...view } };
  };
  const readTag = async (isStateWanted = true) => {
    const state = isStateWanted && host.getAttribute("state");
    return state ? arrivalIn(await unpack(state)) : kind.read(host);
  };
  const load = async () => {
    const wanted = languageIn(host);
    await Promise.all([kind.engine.load(), onDemand(kind.words.load(wanted))]);
    firstLanguage = wanted;
  };
  const openSlot = () =>
    opening.ask(async ({ signal }) => {
      const name = host.getAttribute("persist");
      await load();
      if (!signal.aborted)
        await documents.attach(name === null ? undefined : `${familyOf(widgetOf(host))}:${name}`, readTag, signal);
    });
  const showTagWork = async (isStateWanted: boolean, signal?: AbortSignal) => {
    await load();
    const arrival = await readTag(isStateWanted);
    if (!signal?.aborted) documents.showTagWork(arrival);
  };
  const onAttributes = (records: MutationRecord[]) => {
    const hasChanged = (name: string) => records.some(({ attributeName }) => attributeName === name);
    const isSlotUnopened = opening.isPending && !model.hasWork;
    if (hasChanged("persist") || isSlotUnopened) openSlot();
    else opening.ask(({ signal }) => showTagWork(hasChanged("state"), signal));
  };
  const state = (): TagState | undefined => {
    if (opening.problems.length > 0) return "error";
    if (!model.hasWork) return undefined;
    // A view that met a bug is tried again when the work changes.
    void model.work;
    return kind.state ? kind.state(model) : "ready";
  };
  const view = () =>
    opening.problems.length > 0 || !model.hasWork ? (
      <div class="stack">
        <Failure of={opening.problems} />
        <slot />
      </div>
    ) : (
      <Editing host={host} model={model} documents={documents}>
        <kind.View model={model} />
      </Editing>
    );
  const wholePacket = async (contents: Contents<Work>) =>
    packetOf(host, (await kind.exported?.(contents)) ?? contents.history.present, contents.view);

  const widget: Running = {
    model,
    documents,
    watch: effect,
    readTag: async () => (await readTag()).work,
    describe: () => describeAsShown(model, language()),
    async describeTag() {
      const { model: untouched } = new Documents<Work, M>(workKind, kind.createModel, () => {});
      untouched.load(contentsOf(await readTag()));
      untouched.interrupt();
      return describeAsShown(untouched, language());
    },
    startAgain: () => showTagWork(true),
    async openFile(file) {
      const name = file.name.replace(/(\.duelab)?\.json$/, "");
      documents.startDocument({ ...arrivalIn(await readText(kind.engine, file)), name });
    },
    sharedPacket: async () => packetOf(host, await model.shared(), model.view),
    wholePacket: (contents = model.contents) => wholePacket(contents as Contents<Work>),
  };
  running.set(host, widget);
  new MutationObserver(onAttributes).observe(host, {
    attributeFilter: [...kind.attributes, "src", "state", "persist"],
  });
  openSlot();

  const mounted = mount(host, { words: kind.words, sheet: kind.sheet, state, view });
  return {
    show: mounted.show,
    hide() {
      mounted.hide();
      model.interrupt();
    },
  };
}
