/**
 * The manual's pages in `docs/rules/`, cut into sections. A comment under a heading says what the
 * section explains, such as `<!-- action:hard_turn rule:stunts.hard_turn -->`.
 */

import { Marked } from "marked";

/**
 * @typedef {object} Section
 * @property {string} page
 * @property {string} id Its anchor, as GitHub would spell it.
 * @property {string} title
 * @property {number} depth
 * @property {string[]} explains
 * @property {string} html
 */

/** @typedef {{name: string, title: string, buildsOn: string[], sections: Section[]}} Page */

/** @type {Record<string, string>} */
const sources = import.meta.glob("../../../docs/rules/*.md", {
  eager: true,
  query: "?raw",
  import: "default",
});

const markdown = new Marked({ renderer: { html: () => "" } });

/** The rule sets' pages, then those that they build on. */
export const pages = Object.entries(sources)
  .map(([path, source]) => readPage(path.replace(/.*\/|\.md$/g, ""), source))
  .sort((one, other) => Number(isShared(one)) - Number(isShared(other)));

/** @param {Page} page */
function isShared({ name }) {
  const builder = new RegExp(`<!-- builds on:[^>]*\\b${name}\\b`);
  return Object.values(sources).some((source) => builder.test(source));
}

/** @param {string | undefined} name */
export function pageNamed(name) {
  return pages.find((page) => page.name === name);
}

/**
 * What explains a key: from a page, or else from the first that has it of those it builds on.
 * @param {string} key Such as "action:ram".
 * @param {string} [from] Without it, any page may answer.
 * @returns {Section[]}
 */
export function sectionsFor(key, from) {
  const home = pageNamed(from);
  const searched = home ? [home, ...home.buildsOn.map(pageNamed)] : pages;
  const found = searched.map((page) => page?.sections.filter((s) => s.explains.includes(key)));
  return found.find((sections) => sections?.length) ?? [];
}

/** @param {string} name @param {string} source @returns {Page} */
function readPage(name, source) {
  const sections = source.split(/^(?=#{1,3} )/m).map((text) => readSection(name, text));
  const buildsOn = source.match(/<!-- builds on:(.*)-->/)?.[1]?.match(/\S+/g) ?? [];
  return { name, title: sections[0]?.title ?? name, buildsOn, sections };
}

/** @param {string} page @param {string} text @returns {Section} */
function readSection(page, text) {
  const [, marks = "", title = "", body = ""] = text.match(/^(#+) (.*)\s*([\s\S]*)/) ?? [];
  return {
    page,
    id: title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
    title,
    depth: marks.length,
    explains: body.match(/^<!--(.*)-->/)?.[1]?.match(/\S+:\S+/g) ?? [],
    // A wide table scrolls in a box of its own, which the keyboard must be able to reach.
    html: markdown
      .parse(body, { async: false })
      .replaceAll("<table>", '<div class="table-box" tabindex="0"><table>')
      .replaceAll("</table>", "</table></div>")
      .replaceAll("<th></th>", "<td></td>"),
  };
}
