/** How a game is named in the status line and in lists. */

import type { Rating } from "../engine/calls";
import { formatDate, N_, t } from "../i18n";
import { CHALLENGES } from "./challenge";
import { formatTime } from "./clock";
import type { Game } from "./game";

/** The engine's bands, easiest first, each with what it asks of a player. */
export const BANDS: Record<string, string> = {
  [N_("Beginner")]: N_("A gentle start"),
  [N_("Easy")]: N_("No marks needed"),
  [N_("Medium")]: N_("Pairs and pointing"),
  [N_("Tricky")]: N_("One clever step"),
  [N_("Hard")]: N_("Fish and wings"),
  [N_("Unfair")]: N_("Chains"),
  [N_("Extreme")]: N_("Chain after chain"),
  [N_("Nightmare")]: N_("Everything you know"),
};

/** A drill is practice under this name, which keeps its technique a secret. */
export const DRILL = N_("Drill");

export type Titled = Pick<Game, "origin" | "challenge" | "rating"> &
  Partial<Pick<Game, "ratingHidden" | "outcome">>;

export function titleOf({ origin, challenge, rating, ratingHidden, outcome }: Titled): string {
  if (challenge) return t("{level} challenge", { level: t(CHALLENGES[challenge].name) });
  if (origin.kind === "classic") return origin.name;
  if (origin.kind === "practice") return t(origin.name);
  if (origin.kind === "daily") return t("Daily, {date}", { date: formatDay(origin.date) });
  if (origin.kind === "imported") return t("Your puzzle");
  return rating && (outcome || !ratingHidden) ? t(rating.band) : t("Mystery");
}

export const ratingText = ({ band, score }: Rating) =>
  t("{band}, score {score}", { band: t(band), score });

export function subtitleOf(game: Game): string {
  const { origin, rating, solutions } = game;
  if (solutions?.length === 0) return t("No solution");
  if (solutions?.length === 2) return t("Several solutions");
  if (game.ratingHidden && !game.outcome) return t("Rating hidden");
  if (!rating) return t("Not rated yet");
  return origin.kind === "generated"
    ? t("Difficulty score {score}", { score: rating.score })
    : ratingText(rating);
}

/** The player's own date, as the daily is named. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const formatDay = (date: string) =>
  formatDate(new Date(`${date}T12:00`), { day: "numeric", month: "short" });

const OUTCOMES = { won: N_("Solved"), lost: N_("Game over"), surrendered: N_("Surrendered") };

export const outcomeOf = ({ outcome }: Game) => (outcome ? t(OUTCOMES[outcome]) : t("In play"));

/** How far the player has got with a daily, for its tile. */
export function dailyState(begun?: Game): { detail: string; done: boolean } {
  if (!begun) return { detail: t("Not begun"), done: false };
  const done = begun.outcome === "won";
  return { detail: outcomeOf(begun) + (done ? ` · ${formatTime(begun.elapsed)}` : ""), done };
}

export const isSingle = (technique: string) =>
  /^(full-house|(naked|hidden)-single)$/.test(technique);
