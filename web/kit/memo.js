import { Component, h } from "preact";

/**
 * A component that is drawn again only when a prop, or a signal that it reads, has changed.
 * @template {Record<string, unknown>} Props
 * @param {import("preact").FunctionComponent<Props>} Inner
 * @returns {import("preact").ComponentClass<Props>}
 */
export function memo(Inner) {
  /** @extends {Component<Props>} */
  return class Memo extends Component {
    /** @param {Props} next */
    shouldComponentUpdate(next) {
      return Object.keys(next).some((name) => next[name] !== this.props[name]);
    }

    render() {
      return h(Inner, this.props);
    }
  };
}
