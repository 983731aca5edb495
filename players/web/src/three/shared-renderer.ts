import type { WebGLRenderer } from 'three';
import { EffectRenderer } from '../webgl/effect-renderer.js';

const SHARED = new WeakMap<WebGLRenderer, SharedRenderer>();

/** The shaders and textures that all the players in one of three.js's renderers share. */
export class SharedRenderer {
  readonly effects: EffectRenderer;

  readonly #host: WebGLRenderer;
  readonly #users = new Set<object>();

  private constructor(host: WebGLRenderer) {
    this.effects = new EffectRenderer(host.getContext() as WebGL2RenderingContext);
    this.#host = host;
  }

  static acquire(host: WebGLRenderer, user: object): SharedRenderer {
    const shared = SHARED.get(host) ?? new SharedRenderer(host);
    SHARED.set(host, shared);
    shared.#users.add(user);
    return shared;
  }

  /** It is disposed of with its last user. */
  release(user: object): void {
    this.#users.delete(user);
    if (this.#users.size === 0) {
      SHARED.delete(this.#host);
      this.effects.dispose();
    }
  }
}
