/** The only words of `embed.js`, which has little room. */
export const loading = { failed: (address: string) => `Duelab could not load ${address}.` };
