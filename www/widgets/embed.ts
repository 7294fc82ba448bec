// The script that a page includes.
import type { Registry } from "./registry.js";
import { defineTags } from "./tags.js";

function loader(own: HTMLScriptElement): Registry["load"] {
  const asked = new Map<string, Promise<void>>();
  const load = (name: string) =>
    new Promise<void>((resolve, reject) => {
      const src = new URL(`${name}.js`, own.src).href;
      const script = Object.assign(document.createElement("script"), { src, nonce: own.nonce });
      script.onload = () => resolve();
      script.onerror = () => {
        asked.delete(name);
        script.remove();
        reject(new Error(src));
      };
      document.head.append(script);
    });
  return (name) => {
    const promise = asked.get(name) ?? load(name);
    asked.set(name, promise);
    return promise;
  };
}

// A module has no current script.
const own = (document.currentScript ?? document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;

defineTags(loader(own), new URL(".", own.src).href);
