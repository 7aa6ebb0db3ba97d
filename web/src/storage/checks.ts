/** Checks for what comes back from storage or a backup, which could be anything. */
export type Check = (value: unknown) => boolean;

export const text: Check = (value) => typeof value === "string";
export const flag: Check = (value) => typeof value === "boolean";
export const number: Check = Number.isFinite;
export const upTo =
  (most: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
export const matching =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
export const oneOf =
  (...options: unknown[]): Check =>
  (value) =>
    options.includes(value);
export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
export const listOf =
  (check: Check, length?: number): Check =>
  (value) =>
    Array.isArray(value) && value.every(check) && value.length === (length ?? value.length);
export const fields =
  (checks: Record<string, Check>): Check =>
  (value) =>
    Object.entries(checks).every(([name, check]) => check(Object(value)[name]));
export const tableOf =
  (key: Check, check: Check): Check =>
  (value) =>
    value === Object(value) &&
    Object.entries(Object(value)).every((entry) => key(entry[0]) && check(entry[1]));
export const tagged =
  (tag: string, kinds: Record<string, Record<string, Check>>): Check =>
  (value) =>
    Object.hasOwn(kinds, Object(value)[tag]) && fields(kinds[Object(value)[tag]])(value);

export const [count, digit, digits] = [upTo(Number.MAX_SAFE_INTEGER), upTo(9), upTo(1023)];
export const candidates = listOf(fields({ 0: upTo(80), 1: digit }));
export const grid = matching(/^[.1-9]{81}$/);
export const fullGrid = matching(/^[1-9]{81}$/);
export const position = fields({ givens: grid, grid, candidates: orNull(listOf(digits, 81)) });
export const rating = fields({ band: text, score: count });
export const solveOrder = fields({ techniques: listOf(text), disabled: listOf(text) });
export const day = matching(/^\d{4}-\d\d-\d\d$/);
