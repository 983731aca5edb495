/** Draws effects with OpenGL 4.1. */
@SuppressWarnings("module") // The editor is built after this module.
module mote.gl {
    requires transitive mote.engine;
    requires org.joml;
    requires org.lwjgl;
    requires org.lwjgl.egl;
    requires org.lwjgl.glfw;
    requires org.lwjgl.opengl;
    requires org.lwjgl.stb;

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
