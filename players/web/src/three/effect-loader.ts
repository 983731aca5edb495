import { Loader } from 'three';
import { EffectLibrary } from '../api/effect-library.js';

/**
 * Loads an export as three.js's own loaders do, with `load` or `loadAsync`, under a `LoadingManager`, and with its
 * path, headers and credentials. A library's warnings go to the console.
 */
export class EffectLoader extends Loader<EffectLibrary> {
  override load(
    url: string,
    onLoad: (library: EffectLibrary) => void,
    _onProgress?: (event: ProgressEvent) => void,
    onError: (error: unknown) => void = console.error,
  ): void {
    const address = this.manager.resolveURL(this.path + url);
    this.manager.itemStart(address);
    void EffectLibrary.load(address, {
      headers: this.requestHeader,
      credentials: this.withCredentials ? 'include' : 'same-origin',
    })
      .then(
        (library) => {
          for (const warning of library.warnings) {
            console.warn(warning);
          }
          onLoad(library);
        },
        (error: unknown) => {
          onError(error);
          this.manager.itemError(address);
        },
      )
      .finally(() => {
        this.manager.itemEnd(address);
      });
  }
}
