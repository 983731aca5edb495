// Games that log all that they see. `mote.web.expected.ScriptedGames` plays the same on the JVM, line for line.
import {
  CurveValue,
  DrawListBuilder,
  GradientValue,
  colorFormat,
  depthFormat,
  frame as traceFrame,
  type Camera,
  type DrawList,
  type EffectLibrary,
  type HostTarget,
  type ParticleSystem,
  type Resource,
  type Sampled,
  type Vec3,
} from '../tools/trace-page.js';
import { Engine } from '../src/wasm/engine.js';
import type { TextRef } from '../src/wasm/exports.js';

export * from '../tools/trace-page.js';

const CAMERA: Camera = {
  view: [0.8, 0, 0.6, 0, 0, 1, 0, 0, -0.6, 0, 0.8, 0, 0, -1, -8, 1],
  projection: [1.5, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1.002, -1, 0, 0, -0.2, 0],
};

class Log {
  text = '';
  readonly builder = new DrawListBuilder({ floatTargets: true, copiesColor: true, copiesDepth: true });
  readonly #target: HostTarget = {
    viewport: { x: 0, y: 0, width: 320, height: 240 },
    color: colorFormat(16, 16, true, false),
    colorSpace: 'linear',
    depth: depthFormat(24, 0, false),
  };

  line(...words: unknown[]) {
    this.text += `${words.map(String).join(' ')}\n`;
  }

  draw(system: ParticleSystem) {
    this.list(this.builder.build(system, CAMERA, this.#target));
  }

  list(list: DrawList) {
    this.line('list', hash(list.vertices), hash(list.uniforms), hash(list.table), hash(list.lights));
    for (const command of list.commands) {
      if (command.kind === 'draw') {
        const call = command;
        this.line(
          'draw',
          name(call.target),
          call.viewport.width,
          name(call.program),
          call.textures.map(name),
          call.firstUniform,
          call.attributes.length,
          call.firstInstanceFloat,
          name(call.mesh),
          call.mode,
          call.vertexCount,
          call.instanceCount,
          call.blend?.destination ?? 0,
          call.depthFunction,
          call.writesDepth,
          call.cullsBackFaces,
          call.frontFace,
          call.dependents,
        );
      } else if (command.kind === 'clear') {
        this.line('clear', name(command.target), hash([command.red, command.green, command.blue, command.alpha]));
      } else if (command.kind === 'copy') {
        this.line('copy', name(command.from), name(command.to), command.area.height);
      } else if (command.kind === 'load' && command.resource.kind === 'texture') {
        this.line(
          'load',
          name(command.resource),
          command.resource.levels().map((level) => javaHash(new Int8Array(level.buffer), 1)),
        );
      } else {
        this.line(command.kind, name(command.resource));
      }
    }
  }
}

/** Draws a file's first effect between steps, with post-processing. */
export function drawn(library: EffectLibrary): string {
  const log = new Log();
  const system = library.newSystem();
  log.builder.postProcessing = true;
  log.list(log.builder.prepare(system));
  system.play();
  for (let frame = 1; frame <= 40; frame++) {
    system.update(0.023);
    if (frame === 3 || frame === 40) {
      log.draw(system);
    }
  }
  return log.text;
}

/** Plays the portal, the campfire and the fixture in one system. */
export function play(portals: EffectLibrary, fires: EffectLibrary, fixture: EffectLibrary): string {
  const log = new Log();
  const system = portals.newSystem();
  system.preload(fires);
  system.preload(fixture);
  log.list(log.builder.prepare(system));
  system.onMarker((event) => {
    log.line('marker', event.name, event.effect.userData ?? null, hash(event.position));
  });
  system.onDeath((event) => {
    log.line('death', event.emitter, hash(event.position), hash(event.velocity));
  });
  system.onCollision((event) => {
    log.line('collision', event.emitter, hash(event.position), hash(event.velocity));
  });
  system.setColliders((from, move, radius, normal) => {
    normal.x = -1;
    return move.x > 0 ? (1 - radius - from.x) / move.x : 2;
  });
  system.setParameter('wind', { x: 0.5, y: 0, z: 0 });

  const portal = system.play();
  const fire = system.play(undefined, { library: fires, delay: 0.1 });
  const sparks = system.play('sparks', { library: fixture }).setSeed(-5_000_000_000_000_000_001n);
  sparks.userData = 'mine';
  fire.setSeed(7);
  const effects = [portal, fire, sparks];
  effects.forEach((effect) =>
    effect.onFinish((finished) => {
      log.line('finish', effects.indexOf(finished));
    }),
  );

  /* eslint-disable @typescript-eslint/no-confusing-void-expression -- One line for each, as in Java. */
  const script: Partial<Record<number, () => unknown>> = {
    10: () => fire.setParameter('intensity', 1.8),
    15: () =>
      sparks.setParameter(
        'colors',
        new GradientValue([
          { r: 4, g: 1, b: 0 },
          { r: 0, g: 0, b: 2, a: 0.5 },
        ]),
      ),
    20: () => portal.trigger('enter'),
    25: () => sparks.setParameter('sizes', new CurveValue([0, 2, 1], [0, 0.25, 1])),
    30: () => fire.scaleTo(-1, 2, 1),
    35: () => sparks.setParameter('tint', { r: 1, g: 0.5, b: 0.25 }),
    40: () => fire.teleportTo(5, 1, 0),
    45: () => portal.setTint(2, 1, 0.5, 0.75),
    50: () => sparks.setTransform([0, 0, 2, 0, 0, 2, 0, 0, -2, 0, 0, 0, -1, 0.5, 0, 1]),
    55: () => (fire.speed = 1.5),
    60: () => (portal.paused = true),
    65: () => (portal.paused = false),
    70: () => (system.quality = 0.5),
    75: () => sparks.seek(0.4),
    80: () => portal.stop(),
    85: () => system.cull((box) => box.min.x < 1),
    95: () => system.cull(() => true),
    100: () => sparks.stop(),
    105: () => system.reload(fires),
    110: () => (system.timeScale = 2),
    120: () => fire.kill(),
    130: () => fire.restart(),
  };
  /* eslint-enable @typescript-eslint/no-confusing-void-expression */

  for (let frame = 0; frame < 150; frame++) {
    fire.moveTo(frame / 32, 0, (0 - frame) / 64);
    portal.turnTo(0, frame / 128, 0, 1);
    script[frame]?.();
    log.line(
      'steps',
      system.update(frame % 3 === 0 ? 0.031 : 0.009),
      system.particleCount,
      fire.particleCount,
      hash([fire.time]),
      sparks.finished,
    );
    if (frame % 10 === 9) {
      log.line(traceFrame(system, 5));
      log.draw(system);
      const box = fire.bounds();
      if (box) {
        log.line('bounds', hash(box.min), hash(box.max));
      }
      for (const { emitter, position, color } of system.read()) {
        log.line('read', emitter, hash(position.y), hash(color.a));
      }
    }
  }
  return log.text;
}

/** Runs `mote.web.expected.LanguageProbe`. */
export async function probe(url: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const engine = await Engine.start(btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
  return engine.readText((engine.exports as unknown as { results(): TextRef }).results());
}

function name(resource: Resource | Sampled | null): string {
  switch (resource?.kind) {
    case 'program':
      return `program:${javaHash(
        Array.from(resource.vertexShader + resource.fragmentShader, (unit) => unit.charCodeAt(0)),
        0,
      )}`;
    case 'texture':
      return `texture:${resource.width}:${resource.format.internalFormat}:${resource.wrap}`;
    case 'mesh':
      return `mesh:${hash(resource.vertices())}`;
    case 'target':
      return `target:${resource.width}:${resource.color?.internalFormat ?? 0}`;
    default:
      return resource?.kind ?? 'null';
  }
}

/** As `Arrays.hashCode` of floats. */
function hash(values: ArrayLike<number> | Vec3): number {
  const floats = new Float32Array('x' in values ? [values.x, values.y, values.z] : values);
  return javaHash(
    new Int32Array(floats.buffer).map((bits, i) => (Number.isNaN(floats[i]) ? 0x7fc00000 : bits)),
    1,
  );
}

function javaHash(values: Iterable<number>, start: number): number {
  let result = start;
  for (const value of values) {
    result = (Math.imul(31, result) + value) | 0;
  }
  return result;
}
