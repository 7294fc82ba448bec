/** What a tag says when its widget can't start. */
export const loading = {
  failed: (address: string) => `Duelab could not load ${address}.`,
  oldBrowser: "This figure needs a newer browser: Chrome or Edge 111, Firefox 115, or Safari 16.4.",
};
