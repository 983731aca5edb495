/** Draws effects with OpenGL 4.1. */
@SuppressWarnings("module") // The editor is built after this module.
module mote.gl {
    requires transitive mote.engine;
    requires org.joml;
    // Each module of natives brings its bindings. Nothing else would make a module path or jlink include them.
    requires org.lwjgl.natives;
    requires org.lwjgl.opengl.natives;
    requires org.lwjgl.stb.natives;
    // Only for the contexts of Mote's own tools.
    requires static org.lwjgl.egl;
    requires static org.lwjgl.glfw;

    provides mote.model.asset.ImageDecoder with
            mote.gl.image.StbImageDecoder;

    exports mote.gl;
    exports mote.gl.context to
            mote.editor;
    exports mote.gl.image to
            mote.editor;
    exports mote.gl.render to
            mote.editor;
    exports mote.gl.simulation to
            mote.editor;
}
