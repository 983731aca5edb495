import { UnsupportedBrowserError } from './errors.js';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

/** Returns the size that a file's header states, or undefined if it is not a PNG. */
export function pngSize(file: Uint8Array): { width: number; height: number } | undefined {
  if (file.length < 24 || SIGNATURE.some((byte, i) => file[i] !== byte)) {
    return undefined;
  }
  const header = new DataView(file.buffer, file.byteOffset);
  return { width: header.getUint32(16), height: header.getUint32(20) };
}

/** One for the page, since a browser allows only a few contexts. */
let context: WebGL2RenderingContext | null = null;

/**
 * Decodes a PNG to RGBA with straight alpha, top row first, or returns undefined if it is damaged. The pixels are read
 * back through WebGL: a 2D canvas would multiply them by their alpha, and so change the colours of what is faint.
 */
export async function decodePng(file: Uint8Array): Promise<Uint8Array | undefined> {
  const bitmap = await createImageBitmap(new Blob([file.slice()]), {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  }).catch(() => undefined);
  if (!bitmap) {
    return undefined;
  }
  if (!context || context.isContextLost()) {
    context = new OffscreenCanvas(1, 1).getContext('webgl2', { depth: false, antialias: false });
  }
  const gl = context;
  if (!gl) {
    throw new UnsupportedBrowserError(
      'This browser cannot play Mote effects, because WebGL 2 is missing or turned off.',
    );
  }
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  const pixels = new Uint8Array(4 * bitmap.width * bitmap.height);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const isRead = gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, pixels.length, gl.STREAM_READ);
  gl.readPixels(0, 0, bitmap.width, bitmap.height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  bitmap.close();
  await finished(gl);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, pixels);
  gl.deleteBuffer(buffer);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return isRead && !gl.isContextLost() ? pixels : undefined;
}

/** Waits for the GPU without stalling the page, which may be playing while it loads. */
async function finished(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  gl.deleteSync(fence);
}
