// The life of a widget: where its work comes from, where it is saved, and who is told of a change.
import { effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { CommonEngine } from "../../engine/file.js";
import type { Language } from "../../locales/language.js";
import type { Translations, WidgetWords } from "../../locales/translations.js";
import { Answer } from "./answer.js";
import { Editing } from "./editing.js";
import { Failure } from "./failure.js";
import { readText } from "./files.js";
import type { Model } from "./model.js";
import { mount, type TagState } from "./mount.js";
import { unpack, workIn } from "./packet.js";
import { running } from "./page.js";
import { SavedWork } from "./storage.js";
import type { Mounted } from "./tags.js";

/** What is particular to one kind of widget. Each step that gives work may refuse it. */
export interface WidgetKind<Work extends object, M extends Model<Work>> {
  engine: CommonEngine;
  words: Translations<WidgetWords>;
  sheet: CSSStyleSheet;
  /** Those of its own, beside `src`, `state` and `persist`. */
  attributes: string[];
  createModel(): M;
  /** The work in the tag's attributes, `src` or child script. */
  read(host: HTMLElement): Promise<Work>;
  /** Checks work that was saved or shared. */
  check(saved: Work): Work;
  /** Is called once work is in the model. */
  afterOpening?(model: M, work: Work, host: HTMLElement): void;
  /** For a widget that is not ready as soon as it has its work. */
  state?(model: M): TagState | undefined;
  /** The detail of the event `change`, or nothing if there is none to send. */
  describe(model: M, language: Language): object | undefined;
  View(props: { model: M }): ComponentChildren;
}

/** Where work may come from, beside the tag's own data. */
interface Sources {
  saved: boolean;
  state: boolean;
}

/** Tells the page that the reader has changed something. */
export function announce(host: HTMLElement, detail: object): void {
  host.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: structuredClone(detail) }));
}

export function startWidget<Work extends object, M extends Model<Work>>(
  host: HTMLElement,
  kind: WidgetKind<Work, M>,
): Mounted {
  const model = kind.createModel();
  const opening = new Answer<Work>();
  const storage = signal<SavedWork<Work> | undefined>(undefined);

  const findWork = async (sources: Sources) => {
    await kind.engine.load();
    const saved = sources.saved && storage.value?.read(kind.check);
    if (saved) return saved;
    const state = sources.state && host.getAttribute("state");
    return state ? workIn(await unpack(state), host, kind.check) : kind.read(host);
  };
  const open = (sources: Sources) => {
    const name = host.getAttribute("persist");
    const key = `${host.localName.replace("-", ":")}:${name}`;
    if (sources.saved) storage.value = name === null ? undefined : new SavedWork(key);
    opening.ask(
      () => findWork(sources),
      (work) => {
        model.open(work);
        kind.afterOpening?.(model, work, host);
      },
    );
  };
  const onAttributes = (records: MutationRecord[]) => {
    const hasChanged = (name: string) => records.some(({ attributeName }) => attributeName === name);
    open({ saved: hasChanged("persist"), state: hasChanged("persist") || hasChanged("state") });
  };
  // Another tab's changes are taken in, so that neither tab overwrites the other's.
  const onStorage = ({ key }: StorageEvent) => {
    const saved = key === storage.value?.key && model.hasWork && storage.value.read(kind.check);
    if (saved) model.open(saved);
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
      <Editing host={host} model={model} storageTrouble={storage.value?.trouble}>
        <kind.View model={model} />
      </Editing>
    );

  model.onEdit(() => {
    storage.value?.write(model.saved());
    const language = mounted.language();
    const detail = language && kind.describe(model, language);
    if (detail) announce(host, detail);
  });
  running.set(host, {
    model,
    watch: effect,
    readTag: () => kind.read(host),
    readText: (file) => readText(kind.engine, file),
    forget: () => storage.value?.remove(),
    openPacket(json) {
      const work = workIn(json, host, kind.check);
      model.adopt(work);
      kind.afterOpening?.(model, work, host);
    },
  });
  new MutationObserver(onAttributes).observe(host, {
    attributeFilter: [...kind.attributes, "src", "state", "persist"],
  });
  open({ saved: true, state: true });

  const mounted = mount(host, { words: kind.words, sheet: kind.sheet, state, view });
  return {
    show() {
      addEventListener("storage", onStorage);
      mounted.show();
    },
    hide() {
      removeEventListener("storage", onStorage);
      mounted.hide();
      model.interrupt();
    },
  };
}
