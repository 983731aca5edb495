/** The effect model, its file format and the simulation. Games use {@code mote.api}, and plug-ins {@code mote.spi}. */
@SuppressWarnings("module") // Mote's other modules are built after this one.
module mote.engine {
    requires transitive org.jspecify;
    requires obj;
    requires org.joml;
    requires tools.jackson.core;

    uses mote.spi.Plugin;

    exports mote.spi;
    exports mote.asset to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.catalog to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.disk to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.draw to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.format to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.json to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.math to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.problem to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.project to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.schema to
            mote.editor,
            mote.gl,
            mote.presets;
}
