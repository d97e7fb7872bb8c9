/** Runs Pyodide under Node to compile the page's Python library and work out its first views. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";

const PACKER = readFileSync(new URL("pack.py", import.meta.url), "utf8");
const NOT_FOR_THE_PAGE =
  /^pyrules\/(cli\.py|__main__\.py|py\.typed|commands\/|site\/)|\/(__pycache__|\.)/;

/**
 * @param {string} root The project's folder.
 * @returns {Promise<{library: Buffer, firstViews: Record<string, string>}>}
 */
export async function buildLibrary(root) {
  const cache = join(root, "build", "python", hash([version, PACKER, ...standIns(root)]));
  mkdirSync(cache, { recursive: true });
  const files = packageFiles(root);
  const key = hash(files.flatMap((name) => [name, readFileSync(join(root, name))]));
  const [archive, gzipped, record] = ["library.zip", "library.gz", "built.json"].map((name) =>
    join(cache, name),
  );
  if (!existsSync(record) || JSON.parse(readFileSync(record, "utf8")).key !== key) {
    writeFileSync(archive, await pack(root, files, cache));
    const firstViews = await playExamples(archive, files);
    writeFileSync(gzipped, gzipSync(readFileSync(archive)));
    writeFileSync(record, JSON.stringify({ key, firstViews }));
  }
  const { firstViews } = JSON.parse(readFileSync(record, "utf8"));
  return { library: readFileSync(gzipped), firstViews };
}

/** The files of pyrules that the page uses, relative to `root`. @param {string} root */
export function packageFiles(root) {
  return readdirSync(join(root, "pyrules"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((name) => !NOT_FOR_THE_PAGE.test(name))
    .sort();
}

/** @param {string} root */
function standIns(root) {
  const folder = join(root, "scripts/site/stand_ins");
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return names.map((name) => readFileSync(join(folder, name)));
}

/** @param {string} root @param {string[]} files @param {string} cache */
async function pack(root, files, cache) {
  const pyodide = await packer(join(cache, "packer.snapshot"));
  for (const [path, folder] of Object.entries({ "/project": root, "/cache": cache })) {
    pyodide.FS.mkdir(path);
    pyodide.mountNodeFS(path, folder);
  }
  return pyodide.runPython(`pack(${JSON.stringify(files)})`).toJs();
}

/** Pyodide with pack.py loaded. A snapshot saves each later build its start. @param {string} path */
async function packer(path) {
  if (existsSync(path))
    return loadPyodide(/** @type {{}} */ ({ _loadSnapshot: readFileSync(path) }));
  // Tracebacks keep their line numbers, but not their columns.
  const env = { PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide(/** @type {{}} */ ({ env, _makeSnapshot: true }));
  pyodide.runPython(PACKER);
  writeFileSync(path, /** @type {any} */ (pyodide).makeMemorySnapshot());
  return pyodide;
}

/**
 * Starting from the packed library alone also proves that it is complete enough to play.
 * @param {string} archive @param {string[]} files
 */
async function playExamples(archive, files) {
  const pyodide = await loadPyodide({ stdLibURL: archive });
  const examples = files.filter((name) => /^pyrules\/examples\/\w+\.json$/.test(name));
  return Object.fromEntries(
    examples.map((file) => {
      const ruleset = basename(file, ".json");
      const request = JSON.stringify({ op: "fights.example", ruleset });
      const { view, error } = JSON.parse(pyodide.pyimport("pyrules.bridge").call(request));
      if (error) throw new Error(`${file} does not open: ${error.message}`);
      return [ruleset, JSON.stringify({ view })];
    }),
  );
}

/** @param {(string | Buffer)[]} parts */
function hash(parts) {
  const sum = createHash("sha256");
  for (const part of parts) sum.update(part).update("\0");
  return sum.digest("hex").slice(0, 16);
}
