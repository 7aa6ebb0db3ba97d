/** What can be done with a worked example. */
import shelf from "@generated/shelf.json";
import type { GuidePage } from "../engine/calls";
import { playPosition, playPractice } from "../play/starting";
import { openInSolver } from "../solver/submitting";

export async function act(action: string, { name, example }: GuidePage): Promise<void> {
  if (!example) return;
  if (action === "play") await playPosition(example);
  if (action === "open") await openInSolver(example);
  const practice = shelf.practice.find(({ technique }) => technique === name);
  if (action === "practise" && practice) await playPractice(practice);
}
