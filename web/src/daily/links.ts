/** The link to a game's puzzle, with what its preview should say. `server/links.py` reads it. */
import type { Game } from "../game/game";
import { positionLink, puzzleLink } from "../game/links";
import { isSukaku, startingSheet } from "../game/sukaku";

const DAY_SECONDS = 24 * 3600;

export const sharedDate = ({ origin }: Game) =>
  origin.kind === "daily" && !origin.band ? origin.date : null;

const plausible = (seconds: number) => (seconds > 0 && seconds < DAY_SECONDS ? seconds : null);

export const winningSeconds = ({ outcome, elapsed }: Game) =>
  outcome === "won" ? plausible(Math.floor(elapsed / 1000)) : null;

export function secondsToBeat(query: URLSearchParams): number | null {
  const text = query.get("vs") ?? "";
  return /^\d+$/.test(text) ? plausible(Number(text)) : null;
}

export function linkTo(base: string, game: Game, techniques: string[], withTime: boolean): string {
  if (isSukaku(game)) return positionLink(base, startingSheet(game));
  const date = sharedDate(game);
  const rating = game.ratingHidden && !game.outcome ? null : game.rating;
  const fields = {
    ...(!date && { b: rating?.band.toLowerCase(), s: rating?.score, t: techniques.join(",") }),
    vs: withTime && winningSeconds(game),
  };
  const query = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  const address = date ? new URL(`daily/${date}/`, base).href : puzzleLink(base, game.givens);
  return query.length ? `${address}?${query.join("&")}` : address;
}
