/** The Vite plugin that writes the page's security policy, and starts Python ahead of the page. */

import { join } from "node:path";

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

/** @returns {Plugin} */
export function head() {
  let root = "";
  return {
    name: "hard-turn:head",
    configResolved(config) {
      root = config.root;
    },
    buildStart() {
      // A script of its own, so that it runs without waiting for the page's code and styles.
      this.emitFile({ type: "chunk", id: join(root, "web/engine/engine.js"), name: "engine" });
    },
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        /** @param {string} source */
        const built = (source) => {
          const chunk = Object.values(bundle).find(
            (file) => file.type === "chunk" && file.facadeModuleId?.endsWith(source),
          );
          if (!chunk) throw new Error(`No chunk was built from ${source}`);
          return `./${chunk.fileName}`;
        };
        const tags = [
          `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
          `<script type="module" async crossorigin src="${built("engine/engine.js")}"></script>`,
          `<link rel="modulepreload" crossorigin href="${built("engine/pyscript.js")}">`,
        ];
        // A policy covers only what follows it, and the character set must come first of all.
        const charset = html.match(/<meta charset[^>]*>/i)?.[0];
        if (!charset) throw new Error("index.html needs a <meta charset>");
        return html.replace(charset, [charset, ...tags].join("\n    "));
      },
    },
  };
}
