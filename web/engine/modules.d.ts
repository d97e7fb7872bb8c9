/** Modules that the build makes (see scripts/site/), and one that comes without types. */

declare module "virtual:python" {
  export const interpreterUrl: string;
  export const lockFile: import("pyodide").Lockfile;
  export const wasm: { url: string; size: number };
  export const library: { url: string; size: number };
}

declare module "virtual:first-views" {
  /** By example: what `fights.example` answers, to paint while Python starts. */
  const firstViews: Record<string, () => Promise<import("./protocol.js").Reply>>;
  export default firstViews;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: (settings: object) => Promise<never>;
  export default createPyodideModule;
}
