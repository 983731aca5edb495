/* global Mote */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { refuse, runCommand } from './arguments.js';
import { launchOnOpenGl, openPage, urlOf } from './browser.js';
import { bundleAsGlobal } from './bundling.js';
import { renderArguments } from './render-arguments.js';

await runCommand(async () => {
  const { file, output, options } = renderArguments(process.argv.slice(2));
  if (/\.(jpe?g|gif|bmp|tga|webp|json|mote)$/i.test(output)) {
    refuse(`the image is a PNG, so it cannot be called ${output}`);
  }
  const [browser, script] = await Promise.all([launchOnOpenGl(), bundleAsGlobal('tools/render-page.ts', 'Mote')]);
  try {
    const page = await openPage(browser, script);
    const { png, warnings, error } = await page.evaluate(
      ([url, options]) => Mote.render(url, options).catch((error) => ({ error: error.message })),
      [urlOf(file), options],
    );
    if (error) {
      throw new Error(error);
    }
    warnings.forEach((line) => console.error(line));
    await mkdir(dirname(output), { recursive: true });
    await writeFile(output, png, 'base64');
  } finally {
    await browser.close();
  }
});
