import type { Unsubscribe } from './types.js';

/** The listeners for one kind of event. */
export class Listeners<Event> {
  #all: readonly ((event: Event) => void)[] = [];

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  add(listener: (event: Event) => void): Unsubscribe {
    this.#all = [...this.#all, listener];
    return () => {
      this.#all = this.#all.filter((other) => other !== listener);
    };
  }

  /** A listener that throws is reported as the browser reports any other, and does not keep the rest from running. */
  call(event: Event): void {
    for (const listener of this.#all) {
      try {
        listener(event);
      } catch (error) {
        reportError(error);
      }
    }
  }

  clear(): void {
    this.#all = [];
  }
}
