import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialog } from "../../state/dialogs.js";
import { pageNamed } from "./manual.js";
import "./help.css";

/** @typedef {{page: string, anchor?: string | undefined}} Spot */

/** @param {Spot} spot */
export function openManual(spot) {
  return openDialog(() => import("./ManualDialog.jsx"), spot);
}

/**
 * A section's text. Its links become buttons, since the page's address is for encounters.
 * @param {{section: import("./manual.js").Section, go?: (spot: Spot) => void}} props
 */
export function Prose({ section, go = openManual }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    for (const link of element.current?.querySelectorAll("a") ?? []) {
      const [file = "", anchor] = (link.getAttribute("href") ?? "").split("#");
      const page = file ? file.replace(/\.md$/, "") : section.page;
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        textContent: link.textContent,
        onclick: () => go({ page, anchor }),
      });
      // The rest of the manual is not part of the app.
      link.replaceWith(pageNamed(page) ? button : link.textContent);
    }
  }, [section, go]);
  // Our own manual, never a user's text.
  return <div ref={element} class="prose" dangerouslySetInnerHTML={{ __html: section.html }} />;
}

/**
 * Sections under their titles, each opened by a tap.
 * @param {{sections: import("./manual.js").Section[]}} props
 */
export function Folded({ sections }) {
  return (
    <div class="folds">
      {sections.map((section) => (
        <details key={`${section.page}#${section.id}`}>
          <summary>{section.title}</summary>
          <Prose section={section} />
        </details>
      ))}
    </div>
  );
}
