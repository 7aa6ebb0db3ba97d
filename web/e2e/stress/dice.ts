import { createHash } from "node:crypto";

/** Random choices that follow from a seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: number) {}

  /** From 0 to just below 1. */
  fraction(): number {
    const hash = createHash("sha256")
      .update(`${this.seed} ${this.throws++}`)
      .digest();
    return hash.readUInt32BE() / 2 ** 32;
  }

  below = (limit: number) => Math.floor(this.fraction() * limit);
  chance = (likelihood: number) => this.fraction() < likelihood;
  pick = <T>(options: readonly T[]) => options[this.below(options.length)];
  digit = () => 1 + this.below(9);
}
