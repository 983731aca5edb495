package mote.render.build;

import java.nio.FloatBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import mote.kernel.glsl.EmitterShader;
import mote.kernel.glsl.EmitterShaderBuilder;
import mote.kernel.glsl.GlslSnippet;
import mote.render.element.ElementList;
import mote.render.element.GpuDrawItem;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;

/**
 * Adds GPU and stateless emitters to a draw list, each with the shader code that sets its particles' material
 * attributes.
 */
final class GpuEmitterDrawer {
    /** A spawn log's shader source with the function for drawing added, and the setup that it was made from. */
    private record DrawShader(RenderSetupBuilder.RenderSetup setup, EmitterShader emitterShader) {}

    private final Map<GpuSpawnLog, DrawShader> drawShaders = new WeakHashMap<>();

    void add(StoreView shown, RenderSetupBuilder.RenderSetup setup, ElementList list) {
        ParticleStore store = shown.store();
        GpuSpawnLog spawnLog = store.spawnLog().orElseThrow();
        list.add(
                setup.primitive(),
                new GpuDrawItem(
                        spawnLog,
                        drawShaderOf(spawnLog, setup).withProvidedValues(store.context()),
                        store.gpuSpaces(),
                        shown.emitterTransforms(),
                        store.emitter().source().shading().effectiveSort(),
                        store.context().clock.time(),
                        shown.lag()));
    }

    /** Returns an item that draws nothing, for compiling an emitter's shaders; empty if it runs on the CPU. */
    static Optional<GpuDrawItem> sample(
            CompiledEmitter emitter, RenderSetupBuilder.RenderSetup setup, GpuCapabilities capabilities) {
        return Optional.ofNullable(
                        emitter.gpuProgram().newSpawnLog(capabilities, emitter.id(), 1, (code, message) -> {}))
                .map(spawnLog -> new GpuDrawItem(
                        spawnLog,
                        buildDrawShader(spawnLog, setup),
                        new float[0],
                        FloatBuffer.allocate(0),
                        emitter.source().shading().effectiveSort(),
                        0,
                        0));
    }

    /**
     * An emitter gets a new setup whenever it is recompiled, and so whenever its shader source's values have changed.
     */
    @SuppressWarnings("ReferenceEquality")
    private EmitterShader drawShaderOf(GpuSpawnLog spawnLog, RenderSetupBuilder.RenderSetup setup) {
        DrawShader cached = drawShaders.get(spawnLog);
        if (cached == null || cached.setup != setup) {
            cached = new DrawShader(setup, buildDrawShader(spawnLog, setup));
            drawShaders.put(spawnLog, cached);
        }
        return cached.emitterShader;
    }

    private static EmitterShader buildDrawShader(GpuSpawnLog spawnLog, RenderSetupBuilder.RenderSetup setup) {
        EmitterShaderBuilder builder = new EmitterShaderBuilder(spawnLog.emitterShader());
        builder.function("void computeDrawAttributes()", glsl -> write(setup, glsl));
        return builder.build();
    }

    private static void write(RenderSetupBuilder.RenderSetup setup, GlslSnippet glsl) {
        setup.binding().write(glsl);
        if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard) {
            billboard.flipbook().write(glsl);
        } else if (setup.geometry() instanceof RenderSetupBuilder.MeshGeometry mesh) {
            if (mesh.tail() != null) {
                glsl.let("tail", mesh.tail()).code("drawn.sweep.x = lookUp(tail, lifeFraction(), drawn.variation);");
            }
            if (mesh.head() != null) {
                glsl.let("head", mesh.head()).code("drawn.sweep.y = lookUp(head, lifeFraction(), drawn.variation);");
            }
            glsl.let("aligns", mesh.alignsToVelocity()).code("""
                if (aligns) {
                    vec4 effect = transformFloats(2);
                    vec3 way = p.velocity == vec3(0.0) ? UP : rotated(vec4(-effect.xyz, effect.w), normalize(p.velocity));
                    vec4 turn = way.y < -0.999999 ? vec4(1.0, 0.0, 0.0, 0.0) : normalize(vec4(cross(UP, way), 1.0 + way.y));
                    p.rotation = product(product(effect, turn), p.rotation);
                }
                """);
        }
    }
}
