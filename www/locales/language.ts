export type Language = "en" | "fr";

/** The language that serves a tag such as `fr-CA`. */
export const languageOf = (tag: string | null | undefined): Language => (/^fr\b/i.test(tag ?? "") ? "fr" : "en");
