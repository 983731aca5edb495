/** The effect model, its file format and the simulation. Games use {@code mote.api}, and plug-ins {@code mote.spi}. */
@SuppressWarnings("module") // Mote's other modules are built after this one.
module mote.engine {
    requires transitive org.jspecify;
    requires org.joml;
    requires tools.jackson.core;

    uses mote.model.asset.ImageDecoder;
    uses mote.spi.Plugin;

    exports mote.api;
    exports mote.draw;
    exports mote.spi;
    exports mote.api.internal to
            mote.gl;
    exports mote.base.cache to
            mote.editor,
            mote.gl;
    exports mote.base.file to
            mote.editor;
    exports mote.base.json to
            mote.editor;
    exports mote.base.math to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.base.problem to
            mote.editor;
    exports mote.kernel.curve to
            mote.editor,
            mote.gl;
    exports mote.kernel.glsl to
            mote.gl;
    exports mote.kernel.outline to
            mote.editor;
    exports mote.kernel.schema to
            mote.editor;
    exports mote.model.asset to
            mote.editor,
            mote.gl,
            mote.presets;
    exports mote.model.collision to
            mote.editor;
    exports mote.model.format to
            mote.editor;
    exports mote.model.material to
            mote.editor;
    exports mote.model.parameter to
            mote.editor;
    exports mote.model.project to
            mote.editor,
            mote.gl;
    exports mote.module.catalog to
            mote.editor;
    exports mote.module.emission to
            mote.editor;
    exports mote.module.force to
            mote.editor;
    exports mote.module.generator to
            mote.editor;
    exports mote.module.link to
            mote.editor;
    exports mote.module.material to
            mote.editor;
    exports mote.module.motion to
            mote.editor;
    exports mote.module.neighbor to
            mote.editor;
    exports mote.module.ribbon to
            mote.editor;
    exports mote.module.shape.layout to
            mote.editor;
    exports mote.module.shape.random to
            mote.editor;
    exports mote.module.spline to
            mote.editor;
    exports mote.module.visual to
            mote.editor;
    exports mote.render.build to
            mote.editor;
    exports mote.render.element to
            mote.editor,
            mote.gl;
    exports mote.render.pass to
            mote.editor,
            mote.gl;
    exports mote.simulation to
            mote.editor;
    exports mote.simulation.compile to
            mote.editor;
    exports mote.simulation.dialect.confetti to
            mote.editor;
    exports mote.simulation.dialect.mote to
            mote.editor;
    exports mote.simulation.gpu to
            mote.editor,
            mote.gl;
    exports mote.simulation.particle to
            mote.editor;
    exports mote.validation to
            mote.editor;
}
