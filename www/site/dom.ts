export function element<K extends keyof HTMLElementTagNameMap>(tag: K, className = "", ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className: string, onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/** Calls back once, when a widget's tag has its work. */
export function whenReady(host: HTMLElement, callback: () => void): void {
  const look = () => {
    if (host.dataset.state !== "ready") return;
    observer.disconnect();
    callback();
  };
  const observer = new MutationObserver(look);
  observer.observe(host, { attributeFilter: ["data-state"] });
  look();
}
