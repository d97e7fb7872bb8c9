import { h, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { scene } from "../../state/view.js";
import { pageNamed, pages } from "./manual.js";
import { Prose } from "./Prose.jsx";

/** @import { Page } from "./manual.js" */
/** @import { Spot } from "./Prose.jsx" */

/** @param {Partial<Spot>} props */
export default function ManualDialog({ page: name, anchor }) {
  const [spot, go] = useState(/** @type {Spot} */ ({ page: name || ruleset(), anchor }));
  const page = /** @type {Page} */ (pageNamed(spot.page) ?? pages[0]);
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  usePrintedSheet(page);
  useLayoutEffect(() => {
    const heading = top.current?.querySelector(`[data-anchor="${spot.anchor}"]`);
    if (heading instanceof HTMLElement) {
      heading.focus({ preventScroll: true });
      heading.scrollIntoView();
    } else top.current?.parentElement?.scrollTo(0, 0);
  }, [spot]);
  const footer = (
    <>
      <select
        class="manual-contents"
        aria-label="Go to a section"
        value=""
        onChange={(event) => {
          const [name = "", anchor] = event.currentTarget.value.split("#");
          go({ page: name, anchor });
        }}
      >
        <option value="">Go to…</option>
        {[page, ...pages.filter((other) => other !== page)].map(({ name, title, sections }) => (
          <optgroup key={name} label={title}>
            {sections.map(({ id, title, depth }) => (
              <option key={id} value={`${name}#${id}`}>
                {depth > 2 ? `\u2003${title}` : title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Button kind="primary" icon="file" onClick={() => window.print()}>
        Print
      </Button>
    </>
  );
  return (
    <Dialog title="Rules reference" wide footer={footer}>
      <nav class="row" aria-label="Pages">
        {pages.map((other) => (
          <Button
            key={other.name}
            aria-pressed={other === page}
            onClick={() => go({ page: other.name })}
          >
            {other.title}
          </Button>
        ))}
      </nav>
      <article ref={top} class="manual">
        <Sections page={page} go={go} />
      </article>
    </Dialog>
  );
}

function ruleset() {
  return scene.peek()?.ruleset ?? "";
}

/** @param {{page: Page, go: (spot: Spot) => void}} props */
function Sections({ page, go }) {
  return page.sections.map((section) => (
    <section key={`${page.name}#${section.id}`} class={`depth-${section.depth}`}>
      {h(`h${section.depth + 2}`, { "data-anchor": section.id, tabIndex: -1 }, section.title)}
      <Prose section={section} go={go} />
    </section>
  ));
}

/**
 * A dialog prints only what is scrolled into it, so the printer gets a copy outside.
 * @param {Page} page
 */
function usePrintedSheet(page) {
  useLayoutEffect(() => {
    const sheet = document.body.appendChild(document.createElement("article"));
    sheet.className = "manual reference-sheet";
    render(<Sections page={page} go={() => {}} />, sheet);
    return () => {
      render(null, sheet);
      sheet.remove();
    };
  }, [page]);
}
