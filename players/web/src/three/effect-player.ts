import { BufferGeometry, Mesh, MeshBasicMaterial } from 'three';
import type { Camera, Material, Object3D, Scene, WebGLRenderer } from 'three';
import type { EffectLibrary } from '../api/effect-library.js';
import type { ParticleSystem, PlayOptions } from '../api/particle-system.js';
import { PipelineState } from '../webgl/saved-state.js';
import { EffectObject, plainCopyOf } from './effect-object.js';
import { SharedRenderer } from './shared-renderer.js';

/**
 * A world of effects, from any libraries, which are sorted and drawn together. Add it to the scene, and update it in
 * each frame. To three.js it is one transparent mesh, which by its `renderOrder` comes after the others.
 */
export class EffectPlayer extends Mesh<BufferGeometry, Material> {
  override readonly type = 'EffectPlayer';

  /** Has the events, the colliders, the budget and all the other settings. */
  readonly system: ParticleSystem;

  /**
   * Whether to blend in linear light and apply the bloom, flare and tone mapping of the first library, as the editor
   * does. The scene keeps its colours. By default that is done on the canvas, and not in a render target such as an
   * `EffectComposer`'s, which gets linear light.
   */
  postProcessing: boolean | undefined;

  /** Its particles that were lights when it was last drawn, as a draw list has them. See `EffectLights`. */
  readonly lights: number[] = [];

  readonly #inScene = new Set<EffectObject>();

  /** Those that have left the scene are not held, since most are thrown away. They report when they may be back. */
  readonly #returning = new Set<EffectObject>();

  readonly #unplaced = new Set<EffectObject>();
  readonly #renderers = new Map<WebGLRenderer, SharedRenderer>();

  /** What three.js sets for the material, which depends only on reversed depth and on mirroring. */
  readonly #states: (PipelineState | undefined)[] = [];

  /** The libraries' shaders and textures are loaded together, by the first draw or by {@link prepare}. */
  constructor(library: EffectLibrary, ...others: EffectLibrary[]) {
    // It has no triangles, but gives the effects a place in the order of drawing.
    super(new BufferGeometry(), new MeshBasicMaterial({ transparent: true, depthWrite: false, fog: false }));
    this.frustumCulled = false;
    this.renderOrder = 1;
    this.layers.enableAll();
    this.system = library.newSystem();
    for (const other of others) {
      this.system.preload(other);
    }
  }

  /**
   * Starts an effect, and returns its object, which is the player's child until it is added to something else.
   *
   * @param library by default the first
   * @param effect a name or an id; by default the library's first
   */
  play(library = this.system.library, effect?: string, options: Omit<PlayOptions, 'library'> = {}): EffectObject {
    const object = new EffectObject(this.system.play(effect, { ...options, library }));
    object.name = effect ?? library.effects[0];
    this.add(object);
    this.#inScene.add(object);
    this.#unplaced.add(object);
    return object;
  }

  /** Moves the effects to their objects, and advances them by a frame's time. Call it after moving or animating those. */
  update(seconds: number): void {
    const scene = rootOf(this);
    for (const object of this.#returning) {
      if (rootOf(object) === scene) {
        object.onMatrixUpdate = undefined;
        object.teleport().effect.restart();
        this.#inScene.add(object);
      }
    }
    this.#returning.clear();
    for (const object of this.#inScene) {
      this.#follow(object, scene);
    }
    this.system.update(seconds);
    for (const object of this.#inScene) {
      if (object.autoRemove && object.effect.finished) {
        this.#inScene.delete(object);
        object.removeFromParent();
      }
    }
  }

  /** Loads the shaders and textures now, as on a loading screen. */
  prepare(renderer: WebGLRenderer): void {
    this.#shared(renderer).effects.prepare(this.system);
  }

  /** One line for each feature that has been drawn in a simpler way, because of what the renderer lacks. */
  get fallbacks(): string[] {
    const lines = [...this.#renderers].flatMap(([renderer, { effects }]) => [
      ...effects.fallbacks,
      ...(renderer.capabilities.logarithmicDepthBuffer
        ? ['the scene does not hide particles: its depth buffer is logarithmic']
        : []),
    ]);
    return [...new Set(lines)];
  }

  /** Removes it and its effects from the scene. The last player of a renderer also frees their shaders and textures. */
  override dispose(): void {
    for (const object of this.#inScene) {
      object.removeFromParent();
    }
    for (const shared of this.#renderers.values()) {
      shared.release(this);
    }
    for (const collection of [this.#inScene, this.#returning, this.#unplaced, this.#renderers]) {
      collection.clear();
    }
    this.removeFromParent();
    this.system.dispose();
    this.geometry.dispose();
    this.material.dispose();
    this.dispatchEvent({ type: 'dispose' });
  }

  /** Playing effects cannot be copied, so the copy of a scene has a plain object in its place. */
  override clone(recursive?: boolean): this {
    return plainCopyOf(this, recursive);
  }

  /** After, because by then three.js has put the context in the material's state, and reversed the camera's depth. */
  override onAfterRender(renderer: WebGLRenderer, _scene: Scene, camera: Camera, _: unknown, material: Material): void {
    // A pass that overrides materials wants depth or normals, which particles do not have.
    if (material !== this.material) {
      return;
    }
    const { elements: eye } = camera.matrixWorld;
    this.system.setViewer(eye[12], eye[13], eye[14]);
    const isReversed = renderer.state.buffers.depth.getReversed();
    const state = (this.#states[Number(isReversed) + 2 * Number(this.matrixWorld.determinant() < 0)] ??=
      new PipelineState(renderer.getContext() as WebGL2RenderingContext));
    const target = renderer.getRenderTarget();
    const { effects } = this.#shared(renderer);
    effects.draw(
      this.system,
      {
        view: camera.matrixWorldInverse.elements,
        projection: camera.projectionMatrix.elements,
        zeroToOneDepth: isReversed,
      },
      {
        postProcessing: this.postProcessing,
        // three.js writes linear light to every target. The hardware encodes it if the target's texture is sRGB.
        colorSpace: target ? 'linear' : 'gamma',
        usesDepth: !renderer.capabilities.logarithmicDepthBuffer,
        layers: camera.layers.mask | 0,
        state,
      },
    );
    this.lights.splice(0, Infinity, ...effects.lights);
  }

  #follow(object: EffectObject, scene: Object3D): void {
    const isNew = this.#unplaced.delete(object);
    let isVisible = object.visible;
    let root: Object3D = object;
    while (root.parent) {
      root = root.parent;
      isVisible &&= root.visible;
    }
    if (root === scene) {
      object.follow(isVisible);
      return;
    }
    if (isNew) {
      object.effect.kill();
    } else {
      object.effect.stop();
    }
    this.#inScene.delete(object);
    object.onMatrixUpdate = () => this.#returning.add(object);
  }

  #shared(renderer: WebGLRenderer): SharedRenderer {
    let shared = this.#renderers.get(renderer);
    if (!shared) {
      this.#renderers.set(renderer, (shared = SharedRenderer.acquire(renderer, this)));
    }
    return shared;
  }
}

function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}
