/** What the catalogue says of an option's value. */

/** @import { OptionInfo } from "../net/protocol.js" */

/**
 * @param {OptionInfo} option
 * @param {Value} value
 */
export function valueWords({ words }, value) {
  return words[`${value}`] ?? `${value}`;
}

/**
 * Why an option can do nothing among these rules, if so.
 * @param {OptionInfo} option
 * @param {Rules} rules with every option
 */
export function whyIdle({ idle }, rules) {
  /** @param {[string, Value[]]} condition */
  const holds = ([name, values]) =>
    values.length > 0 ? values.includes(rules[name]) : rules[name];
  return idle.find(({ when }) => Object.entries(when).every(holds))?.why;
}
