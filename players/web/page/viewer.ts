import type { EffectLibrary, ParticleSystem } from '../src/index.js';
import { byId, create, setText } from './dom.js';
import { framed } from './framing.js';
import { listenForGestures } from './gestures.js';
import { OrbitCamera } from './orbit-camera.js';
import type { EffectInfo, PageData } from './page-data.js';
import { parameterControls } from './parameter-controls.js';
import { Playback } from './playback.js';
import type { Stage } from './stage.js';
import { TransportBar } from './transport-bar.js';

/** Milliseconds between two updates of the particle count and the notes. */
const STATUS_INTERVAL = 250;

/** A slow device shows slow motion instead of taking ever more steps for each frame. */
const MAX_FRAME_SECONDS = 1 / 15;

/** Puts the page's parts together, and draws a frame whenever something moves. */
export class Viewer {
  readonly #data: PageData;
  readonly #stage: Stage;
  readonly #system: ParticleSystem;
  readonly #camera: OrbitCamera;
  readonly #playback: Playback;
  readonly #transport: TransportBar;
  readonly #onError: (error: unknown) => void;
  #isRequested = false;
  #framedEffect: EffectInfo | undefined;

  /** Undefined after a rest. */
  #lastFrame: { start: number; work: number } | undefined;
  #statusTime = -Infinity;

  constructor(data: PageData, library: EffectLibrary, stage: Stage, onError: (error: unknown) => void) {
    this.#data = data;
    this.#stage = stage;
    this.#onError = onError;
    this.#system = library.newSystem();
    stage.renderer.prepare(this.#system);
    this.#camera = new OrbitCamera(data.view);
    this.#playback = new Playback(this.#system, data.effects[0]);
    this.#transport = new TransportBar(this.#playback, data.effects);
    this.#setUpView();
    this.#setUpParameters();
    for (const type of ['click', 'input', 'change']) {
      addEventListener(type, this.#requestFrame);
    }
  }

  readonly #requestFrame = () => {
    if (!this.#isRequested) {
      this.#isRequested = true;
      requestAnimationFrame((now) => {
        try {
          this.#frame(now);
        } catch (error) {
          this.#onError(error);
        }
      });
    }
  };

  #frame(now: number): void {
    const playback = this.#playback;
    if (this.#data.needsFraming && playback.info !== this.#framedEffect) {
      this.#framedEffect = playback.info;
      this.#camera.reset(framed(this.#data.view, this.#system.library, playback.info));
    }
    const began = performance.now();
    const { start = now, work = 0 } = this.#lastFrame ?? {};
    this.#stage.noteWait(now - start - work);
    playback.advance(Math.min((now - start) / 1000, MAX_FRAME_SECONDS), this.#transport.isScrubbing);
    if (!playback.isSeeking) {
      this.#stage.draw(this.#system, this.#camera);
      if (playback.isIdle || now - this.#statusTime > STATUS_INTERVAL) {
        this.#statusTime = now;
        this.#showStatus();
      }
    }
    this.#transport.update();
    this.#isRequested = false;
    this.#lastFrame = playback.isIdle ? undefined : { start: now, work: performance.now() - began };
    if (!playback.isIdle) {
      this.#requestFrame();
    }
  }

  #showStatus(): void {
    const { particleCount, warnings, fallbackBudget } = this.#system;
    setText(
      byId('count', HTMLElement),
      `${particleCount.toLocaleString('en')} particle${particleCount === 1 ? '' : 's'}`,
    );
    const notes = [...warnings, ...this.#stage.renderer.fallbacks]
      .filter((line) => !line.includes(' runs on the CPU'))
      .map((line) => `${line[0].toUpperCase()}${line.slice(1)}.`);
    if (this.#data.fallsBackToCpu) {
      notes.unshift(
        `Made for the GPU, this runs on the CPU here, thinned to ${fallbackBudget.toLocaleString('en')} particles an emitter at most.`,
      );
    }
    setText(byId('notes', HTMLElement), notes.join(' '));
  }

  #setUpView(): void {
    const canvas = byId('view', HTMLCanvasElement);
    listenForGestures(canvas, this.#camera, this.#requestFrame);
    new ResizeObserver(this.#requestFrame).observe(canvas);
    canvas.addEventListener('webglcontextrestored', this.#requestFrame);
    byId('reset-view', HTMLButtonElement).onclick = () => {
      this.#camera.reset();
    };
    const takeBackground = () => {
      const [red, green, blue] = getComputedStyle(document.body).backgroundColor.match(/[\d.]+/g) ?? [];
      this.#stage.background = [Number(red) / 255, Number(green) / 255, Number(blue) / 255];
    };
    const theme = byId('theme', HTMLButtonElement);
    theme.onclick = () => {
      theme.ariaPressed = String(document.documentElement.classList.toggle('light'));
      takeBackground();
    };
    takeBackground();
  }

  #setUpParameters(): void {
    const { parameters } = this.#data;
    const panel = byId('parameters', HTMLElement);
    const toggle = byId('show-parameters', HTMLButtonElement);
    const show = (isShown: boolean) => {
      panel.hidden = !isShown;
      toggle.ariaExpanded = String(isShown);
    };
    panel.append(
      create('h2', {}, 'Parameters'),
      ...parameters.map((parameter) =>
        parameterControls(parameter, this.#camera.isFlat, (value) => {
          this.#system.setParameter(parameter.name, value);
          this.#playback.refresh();
        }),
      ),
    );
    toggle.hidden = parameters.length === 0;
    toggle.onclick = () => {
      show(panel.hidden !== false);
    };
    show(parameters.length > 0 && matchMedia('(min-width: 900px) and (min-height: 500px)').matches);
  }
}
