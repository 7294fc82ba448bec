/** The element of the script that is starting. A page may include `embed.js` as a module, which has no current script. */
export const ownScript = (): HTMLScriptElement =>
  (document.currentScript ?? document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;
