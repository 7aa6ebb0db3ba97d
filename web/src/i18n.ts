/** Every user-facing message passes through here, so that gettext's tools can extract it. */
import { signal } from "@preact/signals";

type Values = Record<string, string | number>;

/** A language's messages by their keys; one with plurals has a text for each form. */
export interface Catalogue {
  language: string;
  messages: Record<string, string | string[]>;
  pluralForm(count: number): number;
}

export const ENGLISH: Catalogue = { language: "en", messages: {}, pluralForm: (n) => +(n !== 1) };

export const catalogue = signal(ENGLISH);

const keys = new Map<string, string>(); // a board asks for hundreds on each move

/** A hash of the English text, which the first download would otherwise hold twice. */
export function keyOf(message: string): string {
  const key =
    keys.get(message) ??
    [...message]
      .reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 2 ** 30, 0)
      .toString(36);
  keys.set(message, key);
  return key;
}

const fill = (text: string, values: Values) =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));

/** Translate a whole sentence with named placeholders: `t("{cell} is empty.", { cell })`. */
export function t(message: string, values: Values = {}): string {
  const found = catalogue.value.messages[keyOf(message)];
  return fill((Array.isArray(found) ? found[0] : found) ?? message, values);
}

/** As `t`, in the form that suits `count`, which also fills `{count}`. */
export function ngettext(one: string, many: string, count: number, values: Values = {}): string {
  const { messages, pluralForm } = catalogue.value;
  const forms = messages[keyOf(one)];
  const found = Array.isArray(forms) && forms[pluralForm(count)];
  return fill(found || (count === 1 ? one : many), { count, ...values });
}

/** A date in the language in use, written as the player's region does if it is that language's. */
export function formatDate(date: Date, options: Intl.DateTimeFormatOptions): string {
  const { language } = catalogue.value;
  const regional = navigator.languages.filter((tag) => tag.startsWith(`${language}-`));
  const [known] = Intl.DateTimeFormat.supportedLocalesOf([...regional, language]);
  if (known) return date.toLocaleDateString(known, options);
  // Browsers know no Latin, so its dates take the form that needs no words.
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** Marks a message in a table for extraction; `t` translates it where it is shown. */
export const N_ = (message: string) => message;
