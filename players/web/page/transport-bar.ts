import { byId, create, setText } from './dom.js';
import type { EffectInfo } from './page-data.js';
import type { Playback, TimedEvent } from './playback.js';

/** The controls that play, scrub, stop, trigger and choose the effect. */
export class TransportBar {
  /** Whether the user is holding the playhead. */
  isScrubbing = false;

  readonly #playback: Playback;
  readonly #play = byId('play', HTMLButtonElement);
  readonly #scrubber = byId('scrubber', HTMLInputElement);
  readonly #time = byId('time', HTMLElement);
  #shownEffect: EffectInfo | undefined;
  #shownEvents: readonly TimedEvent[] | undefined;

  constructor(playback: Playback, effects: readonly EffectInfo[]) {
    this.#playback = playback;
    const restart = (effect?: EffectInfo) => {
      playback.restart(effect);
      playback.isPlaying = true;
    };
    this.#play.onclick = () => (playback.isPlaying = !playback.isPlaying);
    byId('restart', HTMLButtonElement).onclick = () => {
      restart();
    };
    byId('stop', HTMLButtonElement).onclick = () => {
      playback.fire();
    };
    this.#scrubber.oninput = () => {
      playback.seek(this.#scrubber.valueAsNumber);
    };
    this.#scrubber.onpointerdown = () => (this.isScrubbing = true);
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => (this.isScrubbing = false));
    }
    addEventListener('keydown', ({ key, target }) => {
      if (
        key === ' ' &&
        (target === document.body || target === this.#scrubber || target instanceof HTMLCanvasElement)
      ) {
        this.#play.click();
      }
    });
    const chooser = byId('effect', HTMLSelectElement);
    chooser.append(...effects.map(({ name }) => create('option', {}, name)));
    chooser.hidden = effects.length < 2;
    chooser.onchange = () => {
      restart(effects[chooser.selectedIndex]);
    };
  }

  /** Shows the playback's state. */
  update(): void {
    const { info, events, time, isPlaying } = this.#playback;
    if (info !== this.#shownEffect) {
      this.#shownEffect = info;
      this.#scrubber.max = String(info.duration);
      byId('triggers', HTMLElement).replaceChildren(...info.triggers.map((name) => this.#triggerButton(name)));
    }
    if (events !== this.#shownEvents) {
      this.#shownEvents = events;
      byId('events', HTMLElement).replaceChildren(...events.map((event) => mark(event, info.duration)));
    }
    this.#play.ariaLabel = this.#play.title = isPlaying ? 'Pause' : 'Play';
    this.#play.classList.toggle('is-playing', isPlaying);
    if (!this.isScrubbing) {
      this.#scrubber.valueAsNumber = time;
    }
    setText(this.#time, `${time.toFixed(2)} s`);
  }

  #triggerButton(name: string): HTMLElement {
    const onclick = () => {
      this.#playback.fire(name);
    };
    return create('button', { className: 'labelled trigger', title: `Fire the trigger ${name}`, onclick }, name);
  }
}

function mark({ time, trigger }: TimedEvent, duration: number): HTMLElement {
  const element = create('i', { className: trigger === undefined ? 'stop' : 'trigger' });
  element.style.left = `${100 * Math.min(time / duration, 1)}%`;
  return element;
}
