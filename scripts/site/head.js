/** The Vite plugin that writes the page's security policy, and starts Python ahead of the page. */

/** @import { Plugin } from "vite" */

const POLICY = [
  "default-src 'self'",
  // PyScript builds its hooks with Function(), and its worker from a blob.
  "script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self' blob: data:",
  "img-src 'self' blob: data:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Imported lazily, but wanted at once on a first visit. */
const PRELOADED = ["engine/pyscript.js", "virtual:first-view/stunts"];

/** @returns {Plugin} */
export function head() {
  return {
    name: "hard-turn:head",
    transformIndexHtml: {
      order: "post",
      handler(html, { path, bundle = {} }) {
        /** @param {string} source */
        const built = (source) => {
          const chunk = Object.values(bundle).find(
            (file) => file.type === "chunk" && file.moduleIds.some((id) => id.endsWith(source)),
          );
          if (!chunk) throw new Error(`No chunk was built from ${source}`);
          return `./${chunk.fileName}`;
        };
        const engine = built("engine/engine.js");
        const tags = [`<meta http-equiv="Content-Security-Policy" content="${POLICY}">`];
        if (path === "/index.html") {
          tags.push(
            // Async, so that it runs without waiting for the page's code and styles.
            `<script type="module" async crossorigin src="${engine}"></script>`,
            ...PRELOADED.map((id) => `<link rel="modulepreload" crossorigin href="${built(id)}">`),
          );
        } else if (html.includes(engine)) {
          throw new Error(`${path} imports the engine, and would start Python for nothing`);
        }
        // A policy covers only what follows it, and the character set must come first of all.
        const charset = html.match(/<meta charset[^>]*>/i)?.[0];
        if (!charset) throw new Error("index.html needs a <meta charset>");
        return html
          .replace(`<script type="module" crossorigin src="${engine}"></script>`, "")
          .replace(charset, [charset, ...tags].join("\n    "));
      },
    },
  };
}
