/** How the static site was published. Building a site writes this file again, with its values. */

/**
 * @typedef {object} Site
 * @property {Rules | null} rules the rules under test, which a visitor plays unless they choose others
 * @property {string | null} feedbackUrl where the designer wants links to games
 * @property {string | null} sourceUrl where the program can be had, for all that needs a server
 * @property {Record<string, Rules>} rulebooks the rule sets whose pages are ready made, by name
 * @property {Part[]} parts
 */

/**
 * One of the engine's large files, gzipped.
 * @typedef {{ name: string, type: string, path: string, size: number }} Part
 */

/** @type {Site | null} null where a server serves the page */
export const site = null;
