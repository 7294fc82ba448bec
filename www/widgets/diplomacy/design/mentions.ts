// Keeps a scenario whole when something that it refers to is renamed or removed.

type Visit = (key: string, value: unknown) => unknown;

/** Copies plain data, passing each field through `visit`. The items of a list go by the list's key, and may be dropped. */
function walk(value: unknown, visit: Visit, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => walk(item, visit, key)).filter((item) => item !== undefined);
  if (typeof value !== "object" || !value) return visit(key, value);
  return visit(key, Object.fromEntries(Object.entries(value).map(([key, item]) => [key, walk(item, visit, key)])));
}

export function renamed<T>(data: T, keys: string[], old: string, name: string): T {
  const inCondition = (text: string) =>
    text
      .split(" and ")
      .map((clause) =>
        clause.replace(/^(.*?[=≠]\s*)(.*)$/, (whole, fact, value) => (value === old ? fact + name : whole)),
      )
      .join(" and ");
  return walk(data, (key, value) => {
    if (!keys.includes(key) || typeof value !== "string") return value;
    return key === "when" ? inCondition(value) : value === old ? name : value;
  }) as T;
}

/** Drops the ties, actions and journal entries that involve a country, and its name from the lists of others. */
export function withoutCountry<T>(data: T, name: string): T {
  return walk(data, (key, value) => {
    const { a, b, country, target } = Object(value);
    const isGone = ["overlord", "neighbours", "lostLands"].includes(key)
      ? value === name
      : [a, b, country, target].includes(name);
    return isGone ? undefined : value;
  }) as T;
}
