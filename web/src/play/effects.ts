/** Sound, vibration and confetti. Each has its setting. */
import { settings } from "../storage/settings";

/** Each note is a pitch in hertz, and lasts for the tune's `seconds`. */
const TUNES = {
  digit: { notes: [587], seconds: 0.09 },
  mark: { notes: [880], seconds: 0.04 },
  undo: { notes: [392], seconds: 0.06 },
  conflict: { notes: [233, 220], seconds: 0.09 },
  won: { notes: [523, 659, 784, 1047, 1319], seconds: 0.3 },
  lost: { notes: [392, 330, 262], seconds: 0.3 },
};

let speaker: AudioContext | undefined;
let opening: Promise<void> | undefined;

/**
 * A new `AudioContext` blocks the page while Chromium starts its audio service. Asking for the
 * devices starts it too, without blocking; the answer is not used.
 */
async function openSpeaker(): Promise<void> {
  await navigator.mediaDevices?.enumerateDevices().catch(() => {});
  speaker = new AudioContext();
}

export function sound(name: keyof typeof TUNES): void {
  if (!settings.value.sound) return;
  // In a task of its own, so that it does not delay the move.
  setTimeout(async () => {
    opening ??= openSpeaker().catch(() => {});
    if (!speaker) await opening;
    if (speaker) playTune(speaker, TUNES[name]);
  });
}

function playTune(speaker: AudioContext, { notes, seconds }: (typeof TUNES)["won"]): void {
  void speaker.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = speaker.currentTime + index * Math.min(seconds, 0.12);
    const tone = new OscillatorNode(speaker, { frequency, type: "triangle" });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function celebrate(): void {
  sound("won");
  if (settings.value.vibration) navigator.vibrate?.([60, 50, 60, 50, 160]);
  if (settings.value.confetti && !matchMedia("(prefers-reduced-motion: reduce)").matches)
    confetti();
}

function confetti(): void {
  const shower = Object.assign(document.createElement("div"), { className: "confetti" });
  const between = (low: number, high: number) => low + Math.random() * (high - low);
  const falls = Array.from({ length: 60 }, (_, index) => {
    const piece = shower.appendChild(document.createElement("i"));
    piece.className = `colour-${1 + (index % 8)}`;
    const x = between(0, 100);
    const transform = [
      `translate(${x}vw, -5vh)`,
      `translate(${x + between(-15, 15)}vw, 105vh) rotate3d(1, 1, 1, ${between(-3, 3)}turn)`,
    ];
    const timing = { duration: between(1600, 2800), delay: between(0, 600), easing: "ease-in" };
    return piece.animate({ transform }, { ...timing, fill: "both" }).finished;
  });
  document.body.append(shower);
  void Promise.allSettled(falls).then(() => shower.remove());
}
