/** The effect model, its file format and the simulation. Games use {@code mote.api}, and plug-ins {@code mote.spi}. */
@SuppressWarnings("module") // Mote's other modules are built after this one.
module mote.engine {
    requires transitive org.jspecify;
    requires obj;
    requires org.joml;
    requires tools.jackson.core;

    uses mote.asset.ImageCodec;
    uses mote.spi.Plugin;

    exports mote.api;
    exports mote.spi;
    exports mote.asset to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.catalog to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.state to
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
    exports mote.compile to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.paint to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.particle to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.simulation to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.path to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.dialect.confetti to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.generator to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.emission to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.force to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.motion to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.visual to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.link to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.ribbon to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.shape.layout to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.spline to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.export to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.lowering to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.lowering.verdict to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.validation to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.bake to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.collision to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.crowd to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.curve to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.dialect.mote to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.parameter to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.glsl to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.swarm to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.shape.random to
            mote.editor,
            mote.gl,
            mote.presets;
}
