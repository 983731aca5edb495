/**
 * The engine's API as the functions of a WebAssembly module, which {@code src/wasm/exports.ts} declares for TypeScript.
 * Numbers cross as they are, and Java's objects as opaque references that the browser collects. Text and arrays are
 * copied through linear memory. Nothing here decides anything.
 */
@NullMarked
package mote.web;

import org.jspecify.annotations.NullMarked;
