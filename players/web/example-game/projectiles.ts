import type { EffectLibrary } from 'mote-particles';
import type { EffectObject, EffectPlayer } from 'mote-particles/three';
import { Vector3 } from 'three';
import type { Robot } from './robot.js';

const CAST_SECONDS = 0.5;
const METRES_PER_SECOND = 12;
const ARC_HEIGHT = 1;

interface Shot {
  object: EffectObject;
  age: number;
  /** Undefined while it is being cast. */
  from?: Vector3;
  to: Vector3;
}

/** Fireballs, which are cast in the robot's hand, fly and hit. */
export class Projectiles {
  hue = 0;

  readonly #shots = new Set<Shot>();

  constructor(
    private readonly player: EffectPlayer,
    private readonly fireball: EffectLibrary,
    private readonly robot: Robot,
  ) {}

  launch(to: Vector3): void {
    this.robot.startThrow();
    this.#shots.add({ object: this.#play('Cast').attachTo(this.robot), age: 0, to });
  }

  update(seconds: number): void {
    for (const shot of this.#shots) {
      shot.age += seconds;
      if (shot.age >= CAST_SECONDS) {
        this.#fly(shot);
      }
    }
  }

  #fly(shot: Shot): void {
    if (!shot.from) {
      shot.from = this.robot.rightHand.getWorldPosition(new Vector3());
      this.#replaceEffect(shot, 'Projectile');
    }
    const flown = Math.min(((shot.age - CAST_SECONDS) * METRES_PER_SECOND) / shot.from.distanceTo(shot.to), 1);
    shot.object.position.lerpVectors(shot.from, shot.to, flown).y += 4 * ARC_HEIGHT * flown * (1 - flown);
    if (flown === 1) {
      this.#shots.delete(shot);
      this.#replaceEffect(shot, 'Impact').position.copy(shot.to);
    }
  }

  /** What is stopped fades where it is, and removes its object once it has finished. */
  #replaceEffect(shot: Shot, name: string): EffectObject {
    shot.object.effect.stop();
    return (shot.object = this.#play(name));
  }

  #play(name: string): EffectObject {
    const object = this.player.play(this.fireball, name);
    object.effect.setParameter('hue', this.hue);
    return object;
  }
}
