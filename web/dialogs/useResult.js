import { useEffect, useState } from "preact/hooks";
import { request } from "../state/request.js";

/**
 * The result of a request, or undefined until it has come. It is asked again when `version` changes.
 * @param {string} op
 * @param {Record<string, unknown>} [args]
 * @param {unknown} [version]
 * @returns {any}
 */
export function useResult(op, args, version) {
  const [result, setResult] = useState();
  useEffect(() => {
    request(op, args).then((reply) => reply.error || setResult(reply.result));
  }, [version]);
  return result;
}
