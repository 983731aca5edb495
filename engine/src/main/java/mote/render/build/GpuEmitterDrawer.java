package mote.render.build;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.ShaderSource;
import mote.kernel.glsl.ShaderSourceBuilder;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.GpuDrawItem;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.gpu.GpuSpawnLog;

/**
 * Adds GPU and stateless emitters to a draw list, each with the shader code that sets its particles' material
 * attributes.
 */
final class GpuEmitterDrawer {
    /** A spawn log's shader source with the function for drawing added, and the setup that it was made from. */
    private record Dressed(RenderSetupBuilder.RenderSetup setup, ShaderSource shaderSource) {}

    private final Map<GpuSpawnLog, Dressed> dressed = new HashMap<>();
    private final ShaderSource.Providers providers;

    GpuEmitterDrawer(ShaderSource.Providers providers) {
        this.providers = providers;
    }

    void add(
            ParticleStore store,
            GpuSpawnLog spawnLog,
            RenderSetupBuilder.RenderSetup setup,
            float time,
            ParticleCursor cursor,
            CameraView view,
            DrawList list) {
        if (spawnLog.size() > 0 && store.effectInstances().anyMatch(effectInstance -> effectInstance.visible)) {
            list.add(
                    setup.instanced(),
                    new GpuDrawItem(
                            spawnLog,
                            recipeOf(spawnLog, setup).following(providers),
                            store.stances(cursor.back),
                            store.emitter().source().shading().stacking(),
                            time,
                            cursor.lag,
                            view.pixelsHigh,
                            0));
        }
    }

    /** Returns an item that draws nothing, for compiling its shaders. */
    GpuDrawItem sample(ParticleStore store, GpuSpawnLog spawnLog, RenderSetupBuilder.RenderSetup setup) {
        return new GpuDrawItem(
                spawnLog,
                recipeOf(spawnLog, setup),
                FloatBuffer.allocate(0),
                store.emitter().source().shading().stacking(),
                0,
                0,
                1,
                0);
    }

    /** Setups are rebuilt whenever the project is recompiled, and so whenever a shader source's values have changed. */
    @SuppressWarnings("ReferenceEquality")
    private ShaderSource recipeOf(GpuSpawnLog spawnLog, RenderSetupBuilder.RenderSetup setup) {
        Dressed known = dressed.get(spawnLog);
        if (known == null || known.setup != setup) {
            ShaderSourceBuilder builder = new ShaderSourceBuilder(spawnLog.shaderSource());
            builder.function("void computeDrawAttributes()", glsl -> write(setup, glsl));
            known = new Dressed(setup, builder.finish());
            dressed.put(spawnLog, known);
        }
        return known.shaderSource;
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
