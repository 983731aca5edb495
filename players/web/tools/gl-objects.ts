const KINDS = ['Buffer', 'Framebuffer', 'Program', 'Renderbuffer', 'Shader', 'Texture', 'VertexArray'];

/** Returns a set that from now on holds each object that a context has created and not deleted. */
export function countObjects(gl: WebGL2RenderingContext): Set<unknown> {
  const live = new Set<unknown>();
  const methods = gl as unknown as Record<string, (argument: unknown) => unknown>;
  for (const kind of KINDS) {
    const [create, remove] = [methods[`create${kind}`].bind(gl), methods[`delete${kind}`].bind(gl)];
    methods[`create${kind}`] = (argument) => {
      const object = create(argument);
      live.add(object);
      return object;
    };
    methods[`delete${kind}`] = (object) => {
      live.delete(object);
      return remove(object);
    };
  }
  return live;
}
