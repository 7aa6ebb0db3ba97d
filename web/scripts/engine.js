// Writes generated/public/engine/<version>/ (Pyodide, its trimmed library and the ninefold
// package, and each kind's starters), generated/engine.json (where those are),
// generated/starters.json (ready classic puzzles, for the first download), generated/shelf.json
// (what else the dialogs offer) and generated/offers.json (the other kinds).
// scanner.js does the same for the scanner.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { digest, generated, publish, read, remembered, web } from "./generated.js";
import { compiledCatalogues } from "./po.js";
import { writeScanner } from "./scanner.js";

const source = path.resolve(web, "../src");
const runtime = path.join(web, "node_modules/pyodide");

if (!fs.existsSync(path.join(source, "ninefold/kernel/lib/kernel-general-baseline.wasm"))) {
  console.error("The kernel is not built for the browser: python -m tools.build_kernel --wasm");
  process.exit(1);
}

// Node would quote the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// Tracebacks can do without column numbers, which make up much of the byte code.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const bootModules = pyodide.runPython("import sys; list(sys.modules)").toJs();
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/scripts", path.join(web, "scripts"));
pyodide.registerJsModule("po", { compiledCatalogues });
pyodide.runPython("sys.path.append('/scripts'); from pack import pack_engine, pack_library, zstd");
const packer = read(web, "scripts/pack.py");

const [archives, imported] = pyodide.globals.get("pack_engine")("/source/ninefold").toJs();
const { "ninefold.engine": engine, "late.engine": late } = archives;
const modules = [...bootModules, ...imported];
const library = remembered("library", [pyodide.version, packer, modules.join()], () =>
  pyodide.globals.get("pack_library")(pyodide.toPy(modules)).toJs(),
);

// The shelves come from the packed engine, which shows at build time that the archives work.
function unpack(archive) {
  const zip = pyodide.globals.get("zstd").decompress(pyodide.toPy(archive)).toJs();
  pyodide.unpackArchive(zip, "zip", { extractDir: "/engine" });
}
function askTheEngine(archive, question) {
  unpack(archive);
  return pyodide.runPython(`
import json
sys.path.insert(0, "/engine")
from ninefold.service.prebuilt import shelf, variant_shelf
json.dumps(${question}, separators=(",", ":"))`);
}
const shelf = remembered("shelf", [engine], () => askTheEngine(engine, "shelf()"));
const table = read(web, "scripts/starters.tsv").toString();
const variants = JSON.parse(
  remembered("variants", [engine, late, table], () => {
    unpack(engine);
    pyodide.globals.set("table", table);
    return askTheEngine(late, "variant_shelf(table)");
  }),
);

const { info } = JSON.parse(read(runtime, "pyodide-lock.json"));
const files = {
  "pyodide.mjs": read(runtime, "pyodide.mjs"),
  "pyodide.asm.mjs": read(runtime, "pyodide.asm.mjs"),
  "pyodide.asm.wasm": read(runtime, "pyodide.asm.wasm"),
  "pyodide-lock.json": JSON.stringify({ info, packages: {} }),
  // Not named .gz, which some hosts unpack on the way and others do not.
  "library.pack": gzipSync(library, { level: 9 }),
  ...archives,
};
for (const [{ size, rules }, puzzles] of variants) {
  files[`starters-${size}${rules}.pack`] = gzipSync(JSON.stringify(puzzles), { level: 9 });
}
const version = digest(Object.values(files));
const folder = `engine/${version}/`;
publish(
  "engine",
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${version}/${name}`, content]),
  ),
);
writeScanner(pyodide, info, library);
const large = ["pyodide.asm.wasm", "library.pack", "ninefold.engine"];
const bytes = large.reduce((sum, name) => sum + files[name].length, 0);
const { starters, ...others } = JSON.parse(shelf);
const offers = variants.map(([offer]) => offer);
for (const [name, data] of Object.entries({
  engine: { folder, bytes },
  starters,
  shelf: others,
  offers,
}))
  fs.writeFileSync(path.join(generated, `${name}.json`), JSON.stringify(data));
