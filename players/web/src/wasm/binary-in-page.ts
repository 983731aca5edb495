/** Stands in for `binary.ts` in a page that the editor writes, which holds the module in an element. */
export function compressedEngine(): string {
  const element = document.getElementById('mote-engine');
  if (!element) {
    throw new Error('this page is damaged: it lacks the engine');
  }
  return element.textContent;
}
