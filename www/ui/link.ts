/**
 * Linked views. An element with `data-link="2 5"` is about things 2 and 5. Pointing at it, or focusing it,
 * sets `data-lit` on whatever is about either one, or both. Nothing is rendered again.
 */
export function linkViews(root: ShadowRoot): void {
  let current: string | undefined;
  let lit: Element[] = [];
  const light = (link?: string) => {
    if (link === current) return;
    current = link;
    const ids = link?.split(" ") ?? [];
    const selector = [...ids, ids.join(" "), [...ids].reverse().join(" ")].map((id) => `[data-link="${id}"]`).join();
    const nested = [...root.querySelectorAll("[data-nested]")].flatMap((host) => host.shadowRoot ?? []);
    for (const element of lit) element.removeAttribute("data-lit");
    lit = link === undefined ? [] : [root, ...nested].flatMap((scope) => [...scope.querySelectorAll(selector)]);
    for (const element of lit) element.setAttribute("data-lit", "");
  };
  const follow = (event: Event) => {
    const path = event.composedPath() as Partial<HTMLElement>[];
    light(path.slice(0, path.indexOf(root.host)).find((target) => target.dataset?.link)?.dataset?.link);
  };
  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, follow);
  for (const type of ["pointerleave", "focusout"]) root.host.addEventListener(type, () => light());
}
