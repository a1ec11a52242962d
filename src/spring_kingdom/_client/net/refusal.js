/** A request that failed. The message is fit to show to a player. */
export class Refusal extends Error {
  /**
   * @param {string} code one of the protocol's codes, or "offline"
   * @param {string} message
   * @param {import("./protocol.js").Fault} [about] the option at fault, in a bad rule set
   */
  constructor(code, message, about) {
    super(message);
    this.code = code;
    this.about = about;
  }

  static offline() {
    return new Refusal("offline", "The game’s server cannot be reached. Is it still running?");
  }
}

/**
 * The Refusal that was caught. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
