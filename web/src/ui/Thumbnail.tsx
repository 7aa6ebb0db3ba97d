import { centreOf } from "../board/shapes";
import { CELLS } from "../game/grid";

/** A puzzle's pattern of givens, and how much of the rest is filled. */
export function Thumbnail({ givens, grid }: { givens: string; grid: string }) {
  const squares = (line: string) =>
    CELLS.map((cell) => (line[cell] === "." ? "" : `M${centreOf(cell)}m-40-40h80v80h-80z`)).join(
      "",
    );
  return (
    <svg class="thumbnail" viewBox="-50 -50 1000 1000" aria-hidden="true">
      <path d={squares(grid)} opacity={0.3} />
      <path d={squares(givens)} />
    </svg>
  );
}
