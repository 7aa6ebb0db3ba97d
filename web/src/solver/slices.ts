/** Long work of the engine's, which is asked for a slice at a time so that it can be cancelled. */
import { useLayoutEffect, useState } from "preact/hooks";
import { complain } from "../app/notices";
import type { CallOptions } from "../engine/bridge";

/** The latest slice, and its setter: one that is `working` starts the work, and null cancels it. */
export function useSlices<Slice extends { status: string }>(
  ask: (options: CallOptions) => Promise<Slice>,
  kept: (slice: Slice) => Slice | null = (slice) => slice,
) {
  const [slice, setSlice] = useState<Slice | null>(null);
  // A plain effect is cleared only after the next paint, and a slice before that would undo Cancel.
  useLayoutEffect(() => {
    if (slice?.status !== "working") return;
    const asking = new AbortController();
    const { signal } = asking;
    ask({ signal, background: true }).then(
      (next) => signal.aborted || setSlice(kept(next)),
      (error) => {
        if (signal.aborted) return;
        setSlice(null);
        complain(error);
      },
    );
    return () => asking.abort();
  }, [slice]);
  return [slice, setSlice] as const;
}
