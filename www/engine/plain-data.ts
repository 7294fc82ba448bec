import { problem, Refusal } from "./refusal.js";

function copyObject(object: object, ancestors: object[]): unknown {
  if (ArrayBuffer.isView(object)) return object;
  if ("toJSON" in object && typeof object.toJSON === "function") return copy(object.toJSON(), ancestors);
  if (ancestors.includes(object)) throw new TypeError("The data refers to itself.");
  ancestors.push(object);
  const copied = Array.isArray(object) ? object.map((item) => copy(item, ancestors)) : copyFields(object, ancestors);
  ancestors.pop();
  return copied;
}

function copyFields(object: object, ancestors: object[]): object {
  // Spreading is far quicker than building an object key by key, and keeps a key named `__proto__`.
  const fields: Record<string, unknown> = { ...object };
  for (const key of Object.keys(fields)) {
    const value = fields[key];
    if (value === undefined) delete fields[key];
    else if (typeof value !== "string" && typeof value !== "number") fields[key] = copy(value, ancestors);
  }
  return fields;
}

function copy(value: unknown, ancestors: object[]): unknown {
  switch (typeof value) {
    case "object":
      return value && copyObject(value, ancestors);
    case "number":
    case "string":
    case "boolean":
    case "undefined":
      return value;
    default:
      return String(value);
  }
}

/**
 * A copy that Rust can read and a worker can receive. It is what JSON would give, though numbers and typed arrays stay
 * as they are. What JSON would lose, such as a function, becomes text, which Rust then refuses with its place.
 */
export function plainData<T>(value: T): T {
  try {
    return copy(value, []) as T;
  } catch (cause) {
    throw new Refusal([problem("not-plain-data")], cause);
  }
}
