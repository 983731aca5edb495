package mote.render.build;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import mote.kernel.glsl.EmitterShader;
import mote.kernel.glsl.EmitterShaderBuilder;
import mote.kernel.glsl.GlslSnippet;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.GpuDrawItem;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.particle.EffectInstance;

/**
 * Adds GPU and stateless emitters to a draw list, each with the shader code that sets its particles' material
 * attributes.
 */
final class GpuEmitterDrawer {
    /** A spawn log's shader source with the function for drawing added, and the setup that it was made from. */
    private record DrawShader(RenderSetupBuilder.RenderSetup setup, EmitterShader emitterShader) {}

    private final Map<GpuSpawnLog, DrawShader> drawShaders = new HashMap<>();
    private final EmitterShader.Providers providers;

    GpuEmitterDrawer(EmitterShader.Providers providers) {
        this.providers = providers;
    }

    void add(
            ParticleStore store,
            Predicate<EffectInstance> isShown,
            RenderSetupBuilder.RenderSetup setup,
            float time,
            ParticleCursor cursor,
            CameraView view,
            DrawList list) {
        GpuSpawnLog spawnLog = store.spawnLog().orElseThrow();
        if (spawnLog.size() > 0 && store.effectInstances().anyMatch(isShown)) {
            list.add(
                    setup.instanced(),
                    new GpuDrawItem(
                            spawnLog,
                            drawShaderOf(spawnLog, setup).withProvidedValues(providers),
                            store.emitterTransforms(cursor.lagFraction, isShown),
                            store.emitter().source().shading().effectiveSort(),
                            time,
                            cursor.lag,
                            view.viewportHeight,
                            0));
        }
    }

    /** Returns an item that draws nothing, for compiling its shaders. */
    GpuDrawItem sample(ParticleStore store, GpuSpawnLog spawnLog, RenderSetupBuilder.RenderSetup setup) {
        return new GpuDrawItem(
                spawnLog,
                drawShaderOf(spawnLog, setup),
                FloatBuffer.allocate(0),
                store.emitter().source().shading().effectiveSort(),
                0,
                0,
                1,
                0);
    }

    /** Setups are rebuilt whenever the project is recompiled, and so whenever a shader source's values have changed. */
    @SuppressWarnings("ReferenceEquality")
    private EmitterShader drawShaderOf(GpuSpawnLog spawnLog, RenderSetupBuilder.RenderSetup setup) {
        DrawShader cached = drawShaders.get(spawnLog);
        if (cached == null || cached.setup != setup) {
            EmitterShaderBuilder builder = new EmitterShaderBuilder(spawnLog.emitterShader());
            builder.function("void computeDrawAttributes()", glsl -> write(setup, glsl));
            cached = new DrawShader(setup, builder.build());
            drawShaders.put(spawnLog, cached);
        }
        return cached.emitterShader;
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
                if (aligns && p.velocity != vec3(0.0)) {
                    vec3 way = normalize(p.velocity);
                    vec4 turn = way.y < -0.999999 ? vec4(1.0, 0.0, 0.0, 0.0) : normalize(vec4(cross(UP, way), 1.0 + way.y));
                    p.rotation = product(turn, p.rotation);
                }
                """);
        }
    }
}
