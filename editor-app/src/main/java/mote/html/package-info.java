/**
 * Writes web pages that play an effect. A page holds an export, the engine as WebAssembly, and {@code page.js}, which
 * is bundled from {@code players/web/page}. Its content security policy allows that script alone, and no request.
 */
@NullMarked
package mote.html;

import org.jspecify.annotations.NullMarked;
