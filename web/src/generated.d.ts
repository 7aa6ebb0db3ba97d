// What scripts/engine.js writes. Declared here so that types can be checked before a build.
declare module "@generated/engine.json" {
  const engine: { folder: string; bytes: number };
  export default engine;
}

declare module "@generated/scanner.json" {
  const parts: { name: string; bytes: number }[];
  export default parts;
}

declare module "@generated/starters.json" {
  const starters: import("./engine/calls").Shelf["starters"];
  export default starters;
}

declare module "@generated/shelf.json" {
  const shelf: Omit<import("./engine/calls").Shelf, "starters">;
  export default shelf;
}

declare module "@generated/offers.json" {
  const offers: import("./engine/calls").KindOnShelf[];
  export default offers;
}
