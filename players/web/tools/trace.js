/* global Mote */
import { runCommand } from './arguments.js';
import { launch, openPage, urlOf } from './browser.js';
import { bundleAsGlobal } from './bundling.js';
import { traceArguments } from './trace-arguments.js';

await runCommand(async () => {
  const { file, options } = traceArguments(process.argv.slice(2));
  const [browser, script] = await Promise.all([launch(), bundleAsGlobal('tools/trace-page.ts', 'Mote')]);
  try {
    const page = await openPage(browser, script);
    const { text, warnings, error } = await page.evaluate(
      ([url, options]) =>
        Mote.EffectLibrary.load(url)
          .then((library) => Mote.trace(library, options))
          .catch((error) => ({ error: error.message })),
      [urlOf(file), options],
    );
    if (error) {
      throw new Error(error);
    }
    warnings.forEach((line) => console.error(line));
    process.stdout.write(text);
  } finally {
    await browser.close();
  }
});
