import type { EffectLibrary } from 'mote-particles';
import type { EffectObject, EffectPlayer } from 'mote-particles/three';
import { Group, PointLight, type Vector3 } from 'three';

const FLIGHT_SECONDS = 0.9;
const ARC_HEIGHT = 2;

/** Fireballs, and the explosions where they land. */
export class Projectiles extends Group {
  readonly #flying = new Set<{ object: EffectObject; from: Vector3; to: Vector3; progress: number }>();
  readonly #flash = new PointLight(0xffa050, 0);

  constructor(
    private readonly player: EffectPlayer,
    private readonly fireball: EffectLibrary,
    private readonly explosion: EffectLibrary,
  ) {
    super();
    this.add(this.#flash);
  }

  launch(from: Vector3, to: Vector3): void {
    this.#flying.add({ object: this.player.play(this.fireball), from, to, progress: 0 });
  }

  update(seconds: number): void {
    this.#flash.intensity *= 0.002 ** seconds;
    for (const shot of this.#flying) {
      shot.progress = Math.min(shot.progress + seconds / FLIGHT_SECONDS, 1);
      shot.object.position.lerpVectors(shot.from, shot.to, shot.progress);
      shot.object.position.y += 4 * ARC_HEIGHT * shot.progress * (1 - shot.progress);
      if (shot.progress === 1) {
        this.#flying.delete(shot);
        // Its trail fades where it is. Both effects remove their objects once they have finished.
        shot.object.effect.stop();
        this.#explode(shot.to);
      }
    }
  }

  #explode(point: Vector3): void {
    const blast = this.player.play(this.explosion);
    blast.position.copy(point);
    blast.scale.setScalar(0.45);
    this.#flash.position.copy(point).y += 1;
    this.#flash.intensity = 120;
  }
}
