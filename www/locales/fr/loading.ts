import type { loading as english } from "../en/loading.js";

export const loading: typeof english = {
  failed: (address) => `Duelab n’a pas pu charger ${address}.`,
  oldBrowser: "Cette figure demande un navigateur plus récent : Chrome ou Edge 111, Firefox 115, ou Safari 16.4.",
};
