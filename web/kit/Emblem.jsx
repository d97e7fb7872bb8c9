/** Each side has a colour and a shape, so that colour never tells them apart alone. */

import { computed } from "@preact/signals";
import { scene } from "../state/view.js";

/** Sides take the colours in this order, but one that is named for a colour gets that one. */
const COLOURS = [
  "blue|azure",
  "red|crimson|scarlet",
  "green",
  "purple|violet",
  "yellow|gold",
  "pink",
].map((words) => new RegExp(`\\b(${words})s?\\b`, "i"));
const NEUTRAL = "M-4-1.5h8v3h-8z";
const SHAPES = [
  "M0-4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z",
  "M0-5l5.3 9.2H-5.3z",
  "M0-5.5L5.5 0 0 5.5-5.5 0z",
  "M-4-4h8v8h-8z",
  "M0-6l1.8 3.9 4.2.5-3.1 2.9.8 4.2L0 3.4-3.7 5.5l.8-4.2L-6-1.6l4.2-.5z",
  "M-1.8-5h3.6v3.2H5v3.6H1.8V5h-3.6V1.8H-5v-3.6h3.2z",
  "M0 5l5.3-9.2H-5.3z",
];

// As text, so that an equal list in each new scene wakes nobody.
const sideList = computed(() => JSON.stringify(scene.value?.sides.filter(Boolean) ?? []));
const places = computed(() => {
  /** @type {string[]} */
  const sides = JSON.parse(sideList.value);
  /** @type {(string | undefined)[]} */
  const holders = [];
  for (const side of sides) {
    const named = COLOURS.findIndex((colour) => colour.test(side));
    if (named >= 0) holders[named] ??= side;
  }
  for (const side of sides.filter((other) => !holders.includes(other))) {
    const free = holders.findIndex((holder) => !holder);
    holders[free < 0 ? holders.length : free] = side;
  }
  return holders;
});

/**
 * @param {string} side
 * @returns {{tint: string, emblem: string}} A class that sets `--side`, and a path about 0, 0.
 */
export function livery(side) {
  const place = places.value.indexOf(side);
  return {
    tint: place < 0 ? "side-none" : `side-${place % COLOURS.length}`,
    emblem: SHAPES[place % SHAPES.length] ?? NEUTRAL,
  };
}

/** @param {{side: string}} props */
export function Emblem({ side }) {
  const { tint, emblem } = livery(side);
  return (
    <svg class={`emblem ${tint}`} viewBox="-6 -6 12 12" aria-hidden="true">
      <path d={emblem} />
    </svg>
  );
}
