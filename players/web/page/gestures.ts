import type { OrbitCamera } from './orbit-camera.js';

/** The pixels that an arrow key drags by, and that a wheel must scroll to double the zoom. */
const KEY_PIXELS = 24;
const WHEEL_PIXELS = 500;

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Lets the user move a camera. A drag or the arrow keys orbit; Shift, another button or two fingers pan; the wheel, a
 * pinch or + and − zoom.
 */
export function listenForGestures(canvas: HTMLElement, camera: OrbitCamera, onChange: () => void): void {
  const pointers = new Map<number, PointerEvent>();
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  canvas.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      return;
    }
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (other) {
      camera.pan(right / 2, down / 2);
      camera.zoom(distance(event, other) / distance(last, other));
    } else {
      camera[event.shiftKey || event.buttons > 1 ? 'pan' : 'orbit'](right, down);
    }
    pointers.set(event.pointerId, event);
    onChange();
  });
  canvas.addEventListener('contextmenu', (event) => {
    event.preventDefault();
  });
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as small movements with Ctrl.
      const pixels = event.deltaY * (event.deltaMode ? 16 : 1) * (event.ctrlKey ? 5 : 1);
      camera.zoom(2 ** (-pixels / WHEEL_PIXELS));
      onChange();
    },
    { passive: false },
  );
  canvas.addEventListener('keydown', ({ key, shiftKey }) => {
    const [right, down] = ARROWS[key] ?? [0, 0];
    camera[shiftKey ? 'pan' : 'orbit'](KEY_PIXELS * right, KEY_PIXELS * down);
    camera.zoom(key === '+' || key === '=' ? 1.2 : key === '-' ? 1 / 1.2 : 1);
    onChange();
  });
}

function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);
}
