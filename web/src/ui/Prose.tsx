import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The cells whose name the pointer is on. */
export const spotlit = signal<number[]>([]);

const light = (cells: number[]) => {
  spotlit.value = cells;
};

/** Text in which pointing at `r5c6` or `r12c45` lights up those cells. */
export function Prose({ text }: { text: string }) {
  useEffect(() => () => light([]), [text]);
  return (
    <>
      {text.split(/\b(r[1-9]+c[1-9]+)\b/).map((part, index) =>
        index % 2 ? (
          <span
            key={index}
            class="cell-name"
            onPointerEnter={() => light(cellsNamed(part))}
            // A finger leaves as it lifts, so there the cells stay lit until the next name.
            onPointerLeave={({ pointerType }) => pointerType === "mouse" && light([])}
          >
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

function cellsNamed(name: string): number[] {
  const [rows, columns] = name.slice(1).split("c");
  return [...rows].flatMap((row) => [...columns].map((column) => 9 * (+row - 1) + +column - 1));
}
