// The script of a page that `mote export --target html` writes.
import { EffectLibrary, UnsupportedBrowserError } from '../src/index.js';
import { byId } from './dom.js';
import { EXPORT_PATH, type PageData } from './page-data.js';
import { Stage } from './stage.js';
import { Viewer } from './viewer.js';

async function start(): Promise<void> {
  const data = JSON.parse(byId('data', HTMLScriptElement).text) as PageData;
  const stage = new Stage(byId('view', HTMLCanvasElement));
  const library = await EffectLibrary.loadFrom(EXPORT_PATH, (path) => {
    const base64 = data.files[path];
    return base64 && decode(base64);
  });
  if (data.effects.length === 0) {
    throw new Error('it has no effects');
  }
  new Viewer(data, library, stage, showError);
  document.body.className = 'ready';
}

function decode(base64: string): Uint8Array {
  const characters = atob(base64);
  return new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
}

function showError(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  byId('message', HTMLElement).textContent =
    error instanceof UnsupportedBrowserError ? reason : `This page cannot be played: ${reason}`;
  document.body.className = 'failed';
}

start().catch(showError);
