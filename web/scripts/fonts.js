// Cuts Lexend down to the letters of Western Europe, which takes a third off its size.
import fs from "node:fs";
import path from "node:path";
import subsetFont from "subset-font";
import { generated, read, web } from "./generated.js";

const from = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
const characters = `${from(0x20, 0x7e)}${from(0xc0, 0xff)}Œœ\u00a0¡¿ªº°·«»–—−‘’‚“”„•…‹›€`;

fs.mkdirSync(generated, { recursive: true });
for (const weight of [400, 600]) {
  const whole = read(
    web,
    `node_modules/@fontsource/lexend/files/lexend-latin-${weight}-normal.woff2`,
  );
  const font = await subsetFont(whole, characters, {
    targetFormat: "woff2",
    keepFeatures: ["kern"],
  });
  fs.writeFileSync(path.join(generated, `lexend-${weight}.woff2`), font);
}
