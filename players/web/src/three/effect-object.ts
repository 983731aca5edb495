import { Matrix4, Object3D } from 'three';
import type { PlayingEffect } from '../api/playing-effect.js';
import { findBone, surfaceOf } from './character.js';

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

  #character: Object3D | undefined;
  readonly #bones = new Map<string, Object3D>();

  /** @param effect has the parameters, the triggers and all the other controls */
  constructor(readonly effect: PlayingEffect) {
    super();
  }

  /**
   * Adds it to a character, as the artist made it on the stage. Its sockets follow the character's bones of their names,
   * and its `CharacterSurface` shapes spawn on the character's meshes.
   *
   * @throws RangeError if the character lacks one of the bones
   */
  attachTo(character: Object3D): this {
    const bones = this.effect.sockets.map((name) => {
      const bone = findBone(character, name);
      if (!bone) {
        throw new RangeError(`the character has no bone "${name}"`);
      }
      return [name, bone] as const;
    });
    this.#bones.clear();
    bones.forEach(([name, bone]) => this.#bones.set(name, bone));
    this.effect.setSurface(surfaceOf(character));
    this.#character = character.add(this);
    return this;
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
    if (this.#character && this.#character === this.parent) {
      // Only this method also brings a skinned mesh's binding up to date.
      this.#character.updateMatrixWorld(true);
      this.#bones.forEach((bone, name) => unlessFlat(() => effect.setSocket(name, bone.matrixWorld.elements)));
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
    this.#isFlat = !unlessFlat(() => {
      if (!this.#placed) {
        this.effect.teleportTo(elements[12], elements[13], elements[14]);
      }
      this.effect.setTransform(elements);
    });
    (this.#placed ??= new Matrix4()).copy(this.matrixWorld);
  }
}

/** Returns whether a matrix was taken. Animations scale things to nothing, and three.js then just shows nothing. */
function unlessFlat(setMatrix: () => unknown): boolean {
  try {
    setMatrix();
    return true;
  } catch (error) {
    if (!(error instanceof RangeError)) {
      throw error;
    }
    return false;
  }
}

/** @internal Returns an `Object3D` with an object's place and children, typed as `clone` must have it. */
export function plainCopyOf<T extends Object3D>(object: T, recursive?: boolean): T {
  return new Object3D().copy(object, recursive) as T;
}
