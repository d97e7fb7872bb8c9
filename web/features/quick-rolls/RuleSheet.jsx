import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Chart } from "../../kit/Chart.jsx";
import { FieldInput } from "../../kit/FieldInput.jsx";
import { Fields } from "../../kit/Fields.jsx";
import { lazy } from "../../kit/lazy.jsx";
import { request } from "../../state/request.js";
import { scene } from "../../state/view.js";
import { lastFamily, lastRules, remember, valuesOf } from "./memory.js";
import { ResultCard, Roller } from "./Roller.jsx";

/** @import { Chart as ChartData, Odds } from "../../engine/protocol.js" */
/** @import { Family, Result, Rule } from "./memory.js" */

/**
 * @typedef {object} Outlook
 * @property {string} rule
 * @property {Record<string, string>} problems
 * @property {string[]} missing
 * @property {string | null} refusal
 * @property {Odds[]} chances
 * @property {ChartData[]} charts
 * @property {Result | null} result Of a rule that needs no dice.
 */

const EARLIER_ROLLS = 10;
const RuleHelp = lazy(() => import("../help/RuleHelp.jsx"));

/** @param {{families: Family[]}} props */
export function RuleSheet({ families }) {
  const wanted = lastFamily.value || scene.value?.ruleset;
  const family = /** @type {Family} */ (families.find(({ id }) => id === wanted) ?? families[0]);
  const chosen = family.rules.find(({ name }) => name === lastRules.value[family.id]);
  const rule = /** @type {Rule} */ (chosen ?? family.rules[0]);
  const values = valuesOf(family, rule);
  const asked = JSON.stringify([rule.name, values]);
  const outlook = useOutlook(rule.name, values, asked);
  const [rolled, setRolled] = useState(/** @type {{asked: string, result: Result}[]} */ ([]));
  const latest = rolled[0]?.asked === asked ? rolled[0] : undefined;
  const earlier = rolled.filter((roll) => roll !== latest);
  return (
    <>
      <div class="rolls-inputs stack">
        <Picker families={families} family={family} rule={rule} />
        <Fields
          key={rule.name}
          fields={rule.fields}
          values={values}
          problems={outlook?.problems ?? {}}
          onChange={(name, value) => remember(family, rule, name, value)}
        />
      </div>
      <section class="rolls-odds stack" aria-label="Odds">
        {outlook && <Chances rule={rule} outlook={outlook} />}
      </section>
      <div class="rolls-more stack">
        <RuleHelp rule={rule.name} />
        {earlier.length > 0 && (
          <section class="rolls-earlier" aria-label="Earlier rolls">
            <h3 class="eyebrow">Earlier rolls</h3>
            {earlier.map(({ result }, index) => (
              <ResultCard key={rolled.length - index} result={result} titled />
            ))}
          </section>
        )}
      </div>
      <Roller
        asked={asked}
        rule={rule.name}
        values={values}
        result={outlook?.result ?? latest?.result}
        possible={Boolean(outlook && isRollable(outlook))}
        odds={outlook?.chances[0]}
        onResult={(result) =>
          setRolled((all) => [{ asked, result }, ...all.slice(0, EARLIER_ROLLS)])
        }
      />
    </>
  );
}

/** @param {Outlook} outlook */
function isRollable({ problems, missing, refusal, result }) {
  return !(Object.keys(problems).length || missing.length || refusal || result);
}

/** @param {string} rule @param {Record<string, unknown>} values @param {string} asked */
function useOutlook(rule, values, asked) {
  const [outlook, setOutlook] = useState(/** @type {Outlook | null} */ (null));
  useEffect(() => {
    request("rolls.odds", { rule, values }).then(({ result }) =>
      setOutlook(result ? { ...result, rule } : null),
    );
  }, [asked]);
  return outlook?.rule === rule ? outlook : null;
}

/** @param {{families: Family[], family: Family, rule: Rule}} props */
function Picker({ families, family, rule }) {
  const choices = family.rules.map(({ name, title }) => ({ value: name, label: title }));
  /** @param {string} id */
  const choose = (id) => {
    lastFamily.value = id;
  };
  return (
    <>
      <fieldset class="rolls-games" aria-label="Game">
        {families.map(({ id, title }) => (
          <Button key={id} aria-pressed={id === family.id} onClick={() => choose(id)}>
            {title}
          </Button>
        ))}
      </fieldset>
      {choices.length > 1 && (
        <FieldInput
          field={{
            name: "rule",
            type: "choice",
            label: "Rule",
            hint: "",
            section: "",
            value: "",
            choices,
          }}
          value={rule.name}
          onChange={(name) => {
            choose(family.id);
            lastRules.value = { ...lastRules.value, [family.id]: String(name) };
          }}
        />
      )}
    </>
  );
}

/** @param {{rule: Rule, outlook: Outlook}} props */
function Chances({ rule, outlook: { problems, missing, refusal, chances, charts, result } }) {
  const lacking = rule.fields.filter(({ name }) => missing.includes(name) || name in problems);
  if (lacking.length > 0) {
    const labels = new Intl.ListFormat("en-GB").format(lacking.map(({ label }) => `“${label}”`));
    return <p class="hint">Fill in {labels} to see the odds.</p>;
  }
  if (refusal) {
    return (
      <p class="problem" role="alert">
        {refusal}
      </p>
    );
  }
  if (result) return <p class="hint">This takes no dice.</p>;
  return (
    <>
      {chances.length > 0 && (
        <dl class="rolls-chances">
          {chances.map(({ label, percent }) => (
            <div key={label}>
              <dt class="hint">{label}</dt>
              <dd>{percent}</dd>
            </div>
          ))}
        </dl>
      )}
      {charts.map((chart) => (
        <Chart key={chart.title} chart={chart} />
      ))}
      {chances.length + charts.length === 0 && <p class="hint">Ready to roll.</p>}
    </>
  );
}
