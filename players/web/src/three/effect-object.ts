import { Matrix4, Object3D } from 'three';
import type { PlayingEffect } from '../api/playing-effect.js';

/**
 * The place of a playing effect in the scene. Add it to a bone or to any other object, and the effect follows it, with
 * its visibility and its layers. The effect stops when the object leaves the scene, so that a projectile's trail fades
 * where it is, and starts again when it comes back.
 */
export class EffectObject extends Object3D {
  override readonly type = 'EffectObject';

  /** Whether it removes itself for good when its effect finishes. Turn it off to restart the effect later. */
  autoRemove = true;

  /** @internal Called when a scene that it is in is about to be rendered. */
  onMatrixUpdate: (() => void) | undefined;

  /** The transform that the effect has; undefined until it has been placed. */
  #placed: Matrix4 | undefined;
  #isFlat = false;

  /** @param effect has the parameters, the triggers and all the other controls */
  constructor(readonly effect: PlayingEffect) {
    super();
  }

  /** Makes its next move a jump, which leaves no particles or trails along the way. */
  teleport(): this {
    this.#placed = undefined;
    return this;
  }

  /** Ends the effect at once, and removes the object. */
  override dispose(): void {
    this.effect.kill();
    this.removeFromParent();
    this.dispatchEvent({ type: 'dispose' });
  }

  /** An effect belongs to one object, so the copy of a character has a plain object in its place. */
  override clone(recursive?: boolean): this {
    return plainCopyOf(this, recursive);
  }

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    this.onMatrixUpdate?.();
  }

  /** @internal Gives the effect the object's place. */
  follow(isVisible: boolean): void {
    const { effect, matrixWorld } = this;
    this.updateWorldMatrix(true, false);
    if (!this.#placed?.equals(matrixWorld)) {
      this.#place();
    }
    if (effect.visible !== (isVisible && !this.#isFlat)) {
      effect.visible = !effect.visible;
    }
    if (effect.layers !== (this.layers.mask | 0)) {
      effect.layers = this.layers.mask | 0;
    }
  }

  #place(): void {
    const { elements } = this.matrixWorld;
    try {
      if (!this.#placed) {
        this.effect.teleportTo(elements[12], elements[13], elements[14]);
      }
      this.effect.setTransform(elements);
      this.#isFlat = false;
    } catch (error) {
      // Animations scale things to nothing, and three.js then just shows nothing.
      if (!(error instanceof RangeError)) {
        throw error;
      }
      this.#isFlat = true;
    }
    (this.#placed ??= new Matrix4()).copy(this.matrixWorld);
  }
}

/** @internal Returns an `Object3D` with an object's place and children, typed as `clone` must have it. */
export function plainCopyOf<T extends Object3D>(object: T, recursive?: boolean): T {
  return new Object3D().copy(object, recursive) as T;
}
