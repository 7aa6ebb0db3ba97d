/** The server's scanner. OpenCV does not run in the browser, so pictures have to be sent. */
import { t } from "../i18n";

export interface Scanner {
  max_bytes: number;
}

export interface Scanned {
  puzzle: string;
  /** Cells by name, such as r4c7. */
  doubtful: string[];
  /** The straightened grid, as a data URL. */
  picture: string;
}

/** A static host answers with a page, or not at all. */
async function ask<T extends object>(field: keyof T, failure: string, init: RequestInit) {
  const response = await fetch("api/v1/scan", init).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer?.[field]) return answer as T;
  throw new Error(typeof answer?.error === "string" ? answer.error : failure);
}

export const findScanner = () =>
  ask<Scanner>(
    "max_bytes",
    t(
      "Scanning needs a connection to a Ninefold server. To run your own, install ninefold[scan] and start “ninefold serve”.",
    ),
    {},
  );

export async function scan(picture: File, scanner: Scanner, signal: AbortSignal) {
  if (picture.size > scanner.max_bytes) {
    const limit = scanner.max_bytes / 1e6;
    throw new Error(t("That is over {limit} MB, which is too much to open here.", { limit }));
  }
  const failure = t("The picture could not be sent. Check your connection and try again.");
  return ask<Scanned>("puzzle", failure, { method: "POST", body: picture, signal });
}
