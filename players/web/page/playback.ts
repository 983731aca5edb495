import type { ParticleSystem, PlayingEffect } from '../src/index.js';
import type { EffectInfo } from './page-data.js';

/** The seconds for which a finished effect rests before it plays again. */
const REST = 0.5;

/** A seek goes this many seconds at a time, for this many milliseconds of each frame, so that the page responds. */
const SEEK_SECONDS = 0.1;
const SEEK_MILLISECONDS = 25;

/** Less than any step, and more than a clock's rounding. */
const EPSILON = 1e-4;

/** A trigger or, without one, the stop. */
export interface TimedEvent {
  readonly time: number;
  readonly trigger?: string;
}

/**
 * Plays one effect along a timeline. The user's stop and triggers stay on it until it comes round again, so scrubbing
 * shows them too. An endless effect runs on unbroken while its playhead goes round.
 */
export class Playback {
  isPlaying = true;

  readonly #system: ParticleSystem;
  #info: EffectInfo;
  #effect: PlayingEffect;

  /** In order of time. The first {@link #given} have happened. */
  #events: TimedEvent[] = [];
  #given = 0;

  /** The effect's time at which the playhead was last at 0. */
  #lapStart = 0;
  #rested = 0;

  /** Where a seek is going, and where the user has asked for since it began. */
  #seekTarget: number | undefined;
  #nextSeek: number | undefined;
  #isStale = false;

  constructor(system: ParticleSystem, info: EffectInfo) {
    this.#system = system;
    this.#info = info;
    this.#effect = system.play(info.key);
  }

  get info(): EffectInfo {
    return this.#info;
  }

  get events(): readonly TimedEvent[] {
    return this.#events;
  }

  /** The playhead, in seconds. */
  get time(): number {
    return this.#nextSeek ?? this.#seekTarget ?? Math.min(this.#lapTime, this.#info.duration);
  }

  /** While it is, the system is not worth drawing. */
  get isSeeking(): boolean {
    return this.#seekTarget !== undefined;
  }

  get isIdle(): boolean {
    return !this.isPlaying && !this.isSeeking && this.#nextSeek === undefined;
  }

  /** Starts an effect from the beginning, with no events. */
  restart(info = this.#info): void {
    this.#info = info;
    this.#events = [];
    this.#seekTarget = this.#nextSeek = undefined;
    this.#rewind();
  }

  seek(seconds: number): void {
    this.#nextSeek = seconds;
  }

  /** Shows a paused effect as it would be had its parameters always been what they are now. */
  refresh(): void {
    if (!this.isPlaying) {
      this.#isStale = true;
      this.seek(this.time);
    }
  }

  /** Fires a trigger at the playhead or, without one, stops the effect. */
  fire(trigger?: string): void {
    const time = Math.max(this.#lapTime, 0);
    const past = this.#events.slice(0, this.#given);
    const future = this.#events.slice(this.#given).filter((event) => (event.trigger ?? trigger) !== undefined);
    this.#events = [...past, trigger === undefined ? { time } : { time, trigger }, ...future];
    this.#giveEvents();
    this.isPlaying = true;
  }

  /** Goes on with a seek or, if it is playing and not held, moves on by a frame's time. */
  advance(seconds: number, isHeld: boolean): void {
    if (this.isSeeking || this.#nextSeek !== undefined) {
      this.#continueSeek();
    } else if (this.isPlaying && !isHeld) {
      this.#system.update(seconds);
      this.#giveEvents();
      this.#comeRound(seconds);
    }
  }

  get #lapTime(): number {
    return this.#effect.time - this.#lapStart;
  }

  #comeRound(seconds: number): void {
    const { isEndless, duration } = this.#info;
    if (this.#effect.finished) {
      if ((this.#rested += seconds) > REST) {
        this.restart();
      }
    } else if (isEndless && this.#lapTime > duration && this.#events.every((event) => event.trigger !== undefined)) {
      this.#lapStart += duration;
      this.#events = [];
      this.#given = 0;
    }
  }

  /** A seek is finished before the next begins, or dragging backwards would never show anything. */
  #continueSeek(): void {
    const target = this.#seekTarget ?? this.#beginSeek();
    const deadline = performance.now() + SEEK_MILLISECONDS;
    let time = this.#effect.time;
    do {
      time = Math.min(time + SEEK_SECONDS, target, this.#events.at(this.#given)?.time ?? Infinity);
      this.#effect.seek(Math.max(time, this.#effect.time));
      this.#giveEvents(time);
    } while (time < target && performance.now() < deadline);
    this.#seekTarget = time < target && !this.#effect.finished ? target : undefined;
  }

  #beginSeek(): number {
    const target = this.#nextSeek ?? 0;
    this.#nextSeek = undefined;
    if (this.#isStale || this.#lapStart > 0 || target < this.#effect.time) {
      this.#rewind();
    }
    return target;
  }

  #rewind(): void {
    this.#system.reset();
    this.#effect = this.#system.play(this.#info.key);
    this.#given = this.#lapStart = this.#rested = 0;
    this.#isStale = false;
  }

  #giveEvents(time = this.#lapTime): void {
    for (; this.#given < this.#events.length && this.#events[this.#given].time <= Math.max(time, 0) + EPSILON;) {
      const { trigger } = this.#events[this.#given++];
      if (trigger === undefined) {
        this.#effect.stop();
      } else {
        this.#effect.trigger(trigger);
      }
    }
  }
}
