import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sentenceOf } from "../app/notices";

/** Asks again whenever an input changes. Until there is an answer or a problem, both are empty. */
export function useAnswer<T>(ask: (signal: AbortSignal) => Promise<T>, inputs: unknown[] = []) {
  const state = useSignal<{ inputs?: unknown[]; answer?: T; problem?: string }>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void ask(signal)
      .then(
        (answer) => ({ answer }),
        (error) => ({ problem: sentenceOf(error) }),
      )
      .then((outcome) => {
        if (!signal.aborted) state.value = { inputs, ...outcome };
      });
    return () => controller.abort();
  }, inputs);
  const { inputs: asked, ...latest } = state.value;
  return asked?.every((input, index) => input === inputs[index]) ? latest : {};
}
