export const widgetsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>("*")].filter(({ localName }) => localName.startsWith("duelab-"));

/** Leaves in a widget only the cards that its `data-panels` names, and none of its examples or imports. `data-hide` selects spoilers. */
export async function trim(host: HTMLElement): Promise<void> {
  const panels = host.dataset.panels?.split(" ");
  if (!panels) return;
  await customElements.whenDefined(host.localName);
  const sheet = new CSSStyleSheet();
  const root = host.shadowRoot as ShadowRoot;
  const cards = panels.map((name) => `.${name}`).join();
  const hidden = [
    `.card:not(${cards})`,
    `.cards:not(:has(${cards}))`,
    ".toolbar .tools > :not(.pair)",
    ".ratings > small",
    ".stories",
    ".credit",
    host.dataset.hide ?? ":not(*)",
    ...(panels.includes("duel") ? [] : ["div:has(> duelab-duel)"]),
  ];
  const kept = `:is(${cards})`;
  // A card that is left alone in a grid takes all of its width.
  const alone = `:is(.forms, .front, .board):not(:has(> ${kept} ~ ${kept})) > ${kept} { grid-column: 1 / -1 !important }`;
  sheet.replaceSync(
    `${hidden.join()} { display: none !important } ${alone} ${panels.includes("goal") ? "" : ".board.wide > .matchups { grid-column: 1 / -1 }"}`,
  );
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
