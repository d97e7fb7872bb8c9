import { Icon } from "../../kit/Icon.jsx";
import { OfferGroup, OpenOffer } from "./SheetOffers.jsx";
import { Track } from "./Track.jsx";

/** @import { Block, DownloadBlock, PagesBlock, TableBlock } from "./blocks.js" */

/**
 * Neighbours of one of these kinds share a grid.
 * @param {Block} block
 */
function gridOf(block) {
  if (block.type === "offer") return block.folded ? "folded" : "open";
  return block.type === "track" ? "tracks" : null;
}

/** @param {{blocks: Block[], turnTo: (sheet: string) => void}} props */
export function Blocks({ blocks, turnTo }) {
  /** @type {{grid: string | null, members: Block[]}[]} */
  const runs = [];
  for (const block of blocks) {
    const [last, grid] = [runs.at(-1), gridOf(block)];
    if (grid && last?.grid === grid) last.members.push(block);
    else runs.push({ grid, members: [block] });
  }
  return (
    <>
      {runs.map(({ grid, members }, index) =>
        grid === "folded" ? (
          <OfferGroup key={index} offers={members.flatMap((m) => ("offer" in m ? m.offer : []))} />
        ) : (
          <div key={index} class="sheet-grid">
            {members.map((block, place) => (
              <One key={place} block={block} turnTo={turnTo} />
            ))}
          </div>
        ),
      )}
    </>
  );
}

/** @param {{block: Block, turnTo: (sheet: string) => void}} props */
function One({ block, turnTo }) {
  switch (block.type) {
    case "heading":
      return <h3>{block.text}</h3>;
    case "text":
      return <p class="hint">{block.text}</p>;
    case "figures":
      return (
        <dl class="sheet-figures">
          {block.figures.map(({ label, value }) => (
            <div key={label}>
              <dt class="eyebrow">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      );
    case "pages":
      return <Pages block={block} turnTo={turnTo} />;
    case "table":
      return <Table block={block} />;
    case "track":
      return <Track block={block} />;
    case "offer":
      return <OpenOffer listed={block.offer} />;
    case "download":
      return <Download block={block} />;
  }
}

/** @param {{block: PagesBlock, turnTo: (sheet: string) => void}} props */
function Pages({ block: { label, current, pages }, turnTo }) {
  return (
    <select
      class="sheet-pages"
      aria-label={label}
      value={current}
      onChange={(event) => turnTo(event.currentTarget.value)}
    >
      {pages.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** @param {{block: TableBlock}} props */
function Table({ block: { title, columns, rows } }) {
  const kinds = columns.map((_, at) =>
    rows.every((row) => typeof row[at] === "number" || row[at] === "") ? "number" : "",
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="sheet-table" aria-label={title} tabIndex={0}>
      <table>
        <caption class="eyebrow">{title}</caption>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={column} scope="col" class={kinds[at]}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, at) => (
                <td key={at} class={kinds[at]} data-column={columns[at]}>
                  {cell.toLocaleString("en")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** @param {{block: DownloadBlock}} props */
function Download({ block: { label, name, mime, text } }) {
  const address = `data:${mime};charset=utf-8,${encodeURIComponent(text)}`;
  return (
    <a class="button plain sheet-download" href={address} download={name}>
      <Icon name="save" />
      <span>{label}</span>
    </a>
  );
}
