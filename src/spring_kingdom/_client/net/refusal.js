/** A request that failed. The message is fit to show to a player. */
export class Refusal extends Error {
  /**
   * @param {string} code one of the protocol's codes, or "offline"
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  static offline() {
    return new Refusal("offline", "The game’s server cannot be reached. Is it still running?");
  }
}
