import { useRef } from "preact/hooks";
import { grouped } from "../kit/group.js";
import { Warning } from "../kit/Warning.jsx";
import { canAct, commandFor, inspect, stopInspecting } from "../play/offers.js";
import { act } from "../state/request.js";

/** @import { Option } from "../engine/protocol.js" */
/** @import { Draft } from "../play/offers.js" */

const LONG_PRESS_MILLISECONDS = 420;
const LONGEST_PAD_LABEL = 7;

/**
 * What a roll needs, its chance, and the chance of its worst result, as far as each is known.
 * @param {Pick<Option, "need" | "success" | "risk"> | undefined} option
 */
export function chances(option) {
  const { need, success, risk } = option ?? {};
  return [need, success?.percent, riskText(risk)].filter(Boolean);
}

/** @param {Option["risk"] | undefined} risk */
const riskText = (risk) => (risk?.share ? `${risk.percent} ${risk.label}` : "");

/**
 * An offer's buttons. Short ones make a pad, and those that are refused for one reason share it.
 * @param {{draft: Draft}} props
 */
export function Options({ draft }) {
  const { options, label } = draft.offer;
  const pad =
    options.length > 1 && options.every((option) => option.label.length <= LONGEST_PAD_LABEL);
  const risks = new Set(options.flatMap((option) => (option.refusal ? [] : riskText(option.risk))));
  const [sharedRisk] = pad && risks.size === 1 ? risks : [];
  const riskName = pad && !sharedRisk && options.find((option) => option.risk?.share)?.risk?.label;
  return (
    <>
      {grouped(options, (option) => option.row).map(([row, members]) => {
        const refused = members.filter((option) => option.refusal);
        const usable = members.filter((option) => !option.refusal);
        return (
          <div key={row} class="option-row">
            {row && <p class="eyebrow">{row}</p>}
            <div class={pad ? "options pad" : "options"}>
              {usable.map((option, index) => (
                <OptionButton
                  key={index}
                  draft={draft}
                  option={option}
                  caption={option.label || label}
                  risk={
                    pad ? (sharedRisk || !option.risk?.share ? "" : option.risk.percent) : undefined
                  }
                />
              ))}
            </div>
            <Remarks options={refused} kind="refusal" />
            {pad && <Remarks options={usable} kind="warning" />}
          </div>
        );
      })}
      {sharedRisk && <p class="risk">Each: {sharedRisk}</p>}
      {riskName && <p class="risk">Lowest figure: {riskName}</p>}
    </>
  );
}

/**
 * Options that have the same thing to be said of them share one line.
 * @param {{options: Option[], kind: "refusal" | "warning"}} props
 */
function Remarks({ options, kind }) {
  const remarked = options.filter((option) => option[kind]);
  if (remarked.length === 0) return null;
  return (
    <ul class={kind === "warning" ? "remarks warnings" : "remarks"}>
      {grouped(remarked, (option) => option[kind] ?? "").map(([remark, members]) => (
        <li key={remark}>
          <b>{members.map((member) => member.label).join(", ")}</b> {remark}
        </li>
      ))}
    </ul>
  );
}

/**
 * @param {object} props
 * @param {Draft} props.draft
 * @param {Option} props.option
 * @param {string} props.caption
 * @param {boolean} [props.titled] Whether the caption says all that its name needs to.
 * @param {string} [props.risk] Shown in place of the whole of it.
 */
export function OptionButton({
  draft,
  option,
  caption,
  titled = false,
  risk = riskText(option.risk),
}) {
  const { row, label, need, success, refusal, warning, chosen } = option;
  const title = titled
    ? caption
    : [...new Set([draft.offer.label, row, label])].filter(Boolean).join(" ");
  const command = commandFor(draft, option.inputs);
  const handlers = useInspection(
    () => inspect(title, command, option.target),
    () => act(command),
  );
  return (
    <button
      type="button"
      class="option"
      aria-current={chosen || undefined}
      title={refusal ?? undefined}
      aria-label={[title, ...(refusal ? [refusal] : chances(option)), warning]
        .filter(Boolean)
        .join(" · ")}
      disabled={!canAct.value || Boolean(refusal)}
      {...handlers}
    >
      <b class="caption">{caption}</b> {need && <span class="need">{need}</span>}{" "}
      {success && <b class="chance">{success.percent}</b>}{" "}
      {refusal && !chosen && <span class="reason">{refusal}</span>}
      {risk && <span class="risk">{risk}</span>} {warning && <Warning text={warning} />}
      {success && <span class="meter" style={{ "--share": success.share }} />}
    </button>
  );
}

/**
 * Handlers for a button that explains itself on hover, keyboard focus or a long press.
 * @param {() => void} explain
 * @param {() => void} choose
 * @returns {import("preact").ComponentProps<"button">}
 */
function useInspection(explain, choose) {
  const { current: press } = useRef({ timer: 0, long: false });
  const release = () => clearTimeout(press.timer);
  return {
    onPointerEnter: (event) => event.pointerType === "mouse" && explain(),
    onPointerLeave: (event) => event.pointerType === "mouse" && stopInspecting(),
    onFocus: (event) => event.currentTarget.matches(":focus-visible") && explain(),
    onBlur: stopInspecting,
    onPointerDown(event) {
      press.long = false;
      if (event.pointerType === "mouse") return;
      press.timer = window.setTimeout(() => {
        press.long = true;
        explain();
        // It stays after the finger lifts, to be read, until the next touch.
        addEventListener("pointerdown", stopInspecting, { once: true, capture: true });
      }, LONG_PRESS_MILLISECONDS);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event) => event.preventDefault(),
    onClick() {
      if (!press.long) choose();
      press.long = false;
    },
  };
}
