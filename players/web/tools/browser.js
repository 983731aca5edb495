// Runs scripts in a headless Chromium, for the commands and the tests.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** No server has this name. Its requests are answered from the disk, and all others are refused. */
const ORIGIN = 'https://files.invalid';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.css': 'text/css' };

/** Starts the Chromium that is on the path, or the one that the variable CHROMIUM names. */
export function launch(flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    // Without a GPU, WebGL needs the software renderer.
    args: ['--enable-unsafe-swiftshader', ...flags],
  });
}

/**
 * Starts it on the OpenGL driver that `mote render` uses, which on Linux needs no display. Chromium's own software
 * renderer snaps vertices to a sixteenth of a pixel, so tiny particles would cover other pixels.
 */
export function launchOnOpenGl() {
  const driver = process.platform === 'linux' ? ['--use-gl=angle', '--use-angle=gl-egl'] : [];
  return launch(['--enable-gpu', '--ignore-gpu-blocklist', ...driver]);
}

/** Returns the URL at which a page from {@link openPage} finds a file. */
export function urlOf(file) {
  return ORIGIN + pathToFileURL(resolve(file)).pathname;
}

/** Opens an empty page, and runs a script in it if one is given. The options are those of Playwright's `newPage`. */
export async function openPage(browser, script, options = {}) {
  const page = await browser.newPage(options);
  await page.route('**', async (route) => {
    const url = new URL(route.request().url());
    if (url.origin !== ORIGIN) {
      return route.abort();
    }
    if (url.pathname === '/') {
      return route.fulfill({ contentType: 'text/html', body: '<!doctype html><meta charset="utf-8">' });
    }
    const body = await readFile(decodeURIComponent(url.pathname)).catch(() => undefined);
    return route.fulfill(
      body ? { body, contentType: TYPES[extname(url.pathname)] ?? 'application/octet-stream' } : { status: 404 },
    );
  });
  await page.goto(ORIGIN);
  if (script) {
    await page.addScriptTag({ content: script });
  }
  return page;
}
