import type { loading as english } from "../en/loading.js";

export const loading: typeof english = { failed: (address) => `Duelab n’a pas pu charger ${address}.` };
