// The functions of the package `mote.web`, which documents them. Java's booleans cross as 0 and 1.

declare const javaType: unique symbol;

/** An object in Java's heap. It can only be passed back, and is collected like any other object. */
export interface Ref<Type extends string> {
  readonly [javaType]: Type;
}

export type TextRef = Ref<'String'>;
export type LoaderRef = Ref<'LibraryLoader'>;
export type LibraryRef = Ref<'EffectLibrary'>;
export type SystemRef = Ref<'ParticleSystem'>;
export type EffectRef = Ref<'PlayingEffect'>;
export type TargetRef = SystemRef | EffectRef;
export type SurfaceRef = Ref<'SurfaceMesh'>;
export type SurfaceKey = Ref<'SurfaceKey'>;
export type GradientRef = Ref<'GradientValue'>;
export type CurveRef = Ref<'CurveValue'>;
export type EncoderRef = Ref<'DrawListEncoder'>;
export type DefinitionRef = Ref<'Object'>;

export interface Exports {
  // Transfer
  reserve(bytes: number): number;
  newText(length: number): TextRef;
  copyText(text: TextRef): number;
  messageOf(thrown: unknown): TextRef;
  kindOf(thrown: unknown): 0 | 1 | 2;

  // LibraryLoader
  newLoader(path: TextRef): LoaderRef;
  wantedFiles(loader: LoaderRef): TextRef;
  supplyFile(loader: LoaderRef, path: TextRef, length: number): void;
  refuseFile(loader: LoaderRef, path: TextRef, reason: TextRef): void;
  acceptsImage(width: number, height: number): number;
  supplyPixels(loader: LoaderRef, path: TextRef, length: number): void;
  loadLibrary(loader: LoaderRef): LibraryRef;
  describeLibrary(library: LibraryRef): TextRef;

  // SystemExports
  newSystem(library: LibraryRef): SystemRef;
  play(system: SystemRef, library: LibraryRef, effect: TextRef, delay: number): EffectRef;
  preload(system: SystemRef, library: LibraryRef): void;
  warmUp(system: SystemRef, seconds: number): void;
  reload(system: SystemRef, changed: LibraryRef): void;
  update(system: SystemRef, seconds: number): number;
  setSystemQuality(system: SystemRef, fraction: number): void;
  setViewer(system: SystemRef, x: number, y: number, z: number): void;
  setSceneLight(system: SystemRef): void;
  setParticleBudget(system: SystemRef, particles: number): void;
  setFallbackBudget(system: SystemRef, particles: number): void;
  setTimeScale(system: SystemRef, scale: number): void;
  reset(system: SystemRef): void;
  systemTime(system: SystemRef): number;
  systemParticleCount(system: SystemRef): number;
  isSystemFinished(system: SystemRef): number;
  systemWarnings(system: SystemRef): TextRef;
  reportMarkers(system: SystemRef): void;
  reportDeaths(system: SystemRef): void;
  reportCollisions(system: SystemRef): void;
  useHostColliders(system: SystemRef): void;
  cull(system: SystemRef): void;
  read(system: SystemRef, layerMask: number): void;

  // EffectExports
  moveTo(effect: EffectRef, x: number, y: number, z: number): void;
  turnTo(effect: EffectRef, x: number, y: number, z: number, w: number): void;
  scaleEvenly(effect: EffectRef, size: number): void;
  scaleTo(effect: EffectRef, x: number, y: number, z: number): void;
  teleportTo(effect: EffectRef, x: number, y: number, z: number): void;
  setTransform(effect: EffectRef): void;
  sockets(effect: EffectRef): TextRef;
  setSocket(effect: EffectRef, name: TextRef): void;
  newSurfaceKey(): SurfaceKey;
  newSurface(key: SurfaceKey, indices: number): SurfaceRef;
  setSurface(effect: EffectRef, surface: SurfaceRef | null): void;
  setSeed(effect: EffectRef, seed: bigint): void;
  setSpeed(effect: EffectRef, speed: number): void;
  setPaused(effect: EffectRef, paused: boolean): void;
  setTint(effect: EffectRef, red: number, green: number, blue: number, alpha: number): void;
  setQuality(effect: EffectRef, fraction: number): void;
  setVisible(effect: EffectRef, visible: boolean): void;
  setSleepWhenHidden(effect: EffectRef, sleeps: boolean): void;
  setPriority(effect: EffectRef, priority: number): void;
  setLayers(effect: EffectRef, layerMask: number): void;
  trigger(effect: EffectRef, name: TextRef): void;
  stop(effect: EffectRef): void;
  kill(effect: EffectRef): void;
  restart(effect: EffectRef): void;
  seek(effect: EffectRef, seconds: number): void;
  time(effect: EffectRef): number;
  particleCount(effect: EffectRef): number;
  isFinished(effect: EffectRef): number;
  reportFinish(effect: EffectRef): void;
  copyBounds(effect: EffectRef): number;

  // ParameterExports
  setNumber(target: TargetRef, name: TextRef, value: number): void;
  setVector(target: TargetRef, name: TextRef, x: number, y: number, z: number): void;
  setColor(target: TargetRef, name: TextRef, red: number, green: number, blue: number, alpha: number): void;
  setGradient(target: TargetRef, name: TextRef, gradient: GradientRef): void;
  setCurve(target: TargetRef, name: TextRef, curve: CurveRef): void;
  newGradient(timeCount: number, colorCount: number): GradientRef;
  newCurve(timeCount: number, valueCount: number): CurveRef;

  // DrawExports
  newBuilder(floatTargets: boolean, copiesColor: boolean, copiesDepth: boolean): EncoderRef;
  prepare(encoder: EncoderRef, system: SystemRef): number;
  build(
    encoder: EncoderRef,
    system: SystemRef,
    zeroToOneDepth: boolean,
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    colorSpace: number,
    depth: number,
    layerMask: number,
  ): number;
  setPostProcessing(encoder: EncoderRef, applies: boolean): void;
  fallbacks(encoder: EncoderRef): TextRef;
  nextDefinition(encoder: EncoderRef): DefinitionRef;
  describe(definition: DefinitionRef): TextRef;
  colorFormat(redBits: number, alphaBits: number, isFloat: boolean, isSrgb: boolean): DefinitionRef;
  depthFormat(depthBits: number, stencilBits: number, isFloat: boolean): DefinitionRef;
  textureLevels(texture: DefinitionRef): Ref<'Iterator'>;
  copyLevel(levels: Ref<'Iterator'>): number;
  copyVertices(mesh: DefinitionRef): number;

  // TraceExports
  stepLength(system: SystemRef): number;
  effectId(library: LibraryRef, effect: TextRef): number;
  hasReached(effect: EffectRef, seconds: number): number;
  traceFrame(system: SystemRef, every: number): TextRef;
}

/**
 * What the engine calls back during a call of `update`, `seek`, `cull` or `read`; see `mote.web.Host`. An exception
 * would pass through the engine without its `finally` blocks being run, so none of these may throw.
 */
export interface Callbacks {
  marker(effect: EffectRef, name: TextRef, sound: TextRef | null, x: number, y: number, z: number): void;
  particleEvent(
    effect: EffectRef,
    isDeath: number,
    emitter: TextRef,
    x: number,
    y: number,
    z: number,
    velocityX: number,
    velocityY: number,
    velocityZ: number,
  ): void;
  finish(effect: EffectRef): void;
  sweep(x: number, y: number, z: number, moveX: number, moveY: number, moveZ: number, radius: number): number;
  findVertex(key: SurfaceKey, vertex: number): void;
  result(component: number): number;
  isVisible(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): boolean;
  particles(effect: EffectRef, emitter: TextRef, count: number, address: number): void;
}
