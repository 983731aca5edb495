/** An effect cannot be played. The message has one line for each error, with its location and cause. */
export class EffectError extends Error {
  override name = 'EffectError';
}

/** The browser lacks something that Mote needs. The message can be shown to its user. */
export class UnsupportedBrowserError extends Error {
  override name = 'UnsupportedBrowserError';
}
