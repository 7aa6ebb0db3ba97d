import type { Rating } from "../engine/calls";
import { solveInSlices } from "../engine/solve";
import { startOf } from "../game/sheet";
import { judge } from "../solver/soundness";
import { useAnswer } from "../ui/useAnswer";

interface Verdict {
  problem?: string;
  /** Present if the clues can be played. It is empty if the engine failed: play needs none. */
  setup?: { solutions?: string[]; rating?: Rating | null };
}

async function judgeAndRate(givens: string, signal: AbortSignal): Promise<Verdict> {
  const judged = await judge(givens, signal);
  if ("problem" in judged) return judged;
  let rating: Rating | null = null;
  for await (const slice of solveInSlices(startOf(givens), false, { signal }))
    rating = slice.rating;
  return { setup: { ...judged, rating } };
}

/** Undefined while the engine works on it. */
export function useVerdict(givens: string): Verdict | undefined {
  const { answer, problem } = useAnswer((signal) => judgeAndRate(givens, signal), [givens]);
  return problem ? { problem, setup: {} } : answer;
}
