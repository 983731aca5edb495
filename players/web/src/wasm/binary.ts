import binary from '../../wasm/target/wasm/mote.wasm';

/**
 * Returns the WebAssembly module, gzipped and in base 64. It lies inside the script so that no bundler or server needs
 * to be told about a second file. Served with gzip, it is about as large as that file would be.
 */
export function compressedEngine(): string {
  return binary;
}
