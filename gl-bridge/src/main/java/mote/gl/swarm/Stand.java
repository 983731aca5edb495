package mote.gl.swarm;

import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;

import java.nio.FloatBuffer;
import mote.draw.Computed;
import mote.gl.device.Program;
import mote.gl.device.Shaders;
import mote.gl.device.TexelBuffer;
import mote.glsl.Recipe;
import mote.project.Shading;
import mote.swarm.Diary;
import mote.swarm.Litter;
import mote.swarm.Timetable;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** What one emitter has on the device for being drawn. */
final class Stand implements AutoCloseable {
    private final Shaders shaders;
    private final Sorter sorter;
    private final Courier courier;
    private final int mostParticles;
    private final Pantry pantry;
    private final TexelBuffer rows = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer litters = new TexelBuffer(GL_RGBA32UI);
    private @Nullable Herd herd;

    Stand(Shaders shaders, Sorter sorter, Courier courier, int mostParticles) {
        this.shaders = shaders;
        this.sorter = sorter;
        this.courier = courier;
        this.mostParticles = mostParticles;
        pantry = new Pantry(courier);
    }

    static Program useRanking(Shaders shaders, Recipe recipe, Shading.Sort sort) {
        return shaders.useCompute(
                "swarm/rank", recipe.source(), sort == Shading.Sort.NEAREST_ON_TOP ? "BY_DEPTH" : "BY_AGE");
    }

    Herd herd() {
        if (herd == null) {
            herd = new Herd(shaders, sorter, courier, mostParticles);
        }
        return herd;
    }

    /** Sends what the frame's shaders will read. */
    void stock(Computed computed) {
        pantry.stock(computed.recipe());
        courier.send(rows, computed.stances().remaining(), out -> {
            for (FloatBuffer floats = computed.stances().duplicate(); floats.hasRemaining(); ) {
                out.put(Float.floatToRawIntBits(floats.get()));
            }
        });
        if (computed.swarm() instanceof Timetable timetable) {
            courier.send(litters, timetable.litterCount() * Litter.WORDS, timetable::pack);
        }
    }

    /** Lists those of a GPU emitter's particles that are to be seen, in the order in which to draw them. */
    void rank(Computed computed, Diary diary, Matrix4fc view, int vertices) {
        sorter.offerList(herd().pen.size());
        Program program = serve(useRanking(shaders, computed.recipe(), computed.sort()), computed)
                .set("view", view);
        Sorter.dispatch(herd().pen.share(program, diary.oldest()), diary.size());
        sorter.sort(diary.size(), computed.sort() == Shading.Sort.NEAREST_ON_TOP, vertices);
    }

    /** Gives a vertex shader all but the order. */
    void giveTo(Program program, Computed computed) {
        serve(program, computed).set("count", computed.swarm().size());
        switch (computed.swarm()) {
            case Timetable timetable ->
                program.read("litters", Units.LITTERS, litters).set("litterCount", timetable.litterCount());
            case Diary diary -> herd().pen.show(program, diary.oldest());
        }
    }

    @Override
    public void close() {
        pantry.close();
        rows.close();
        litters.close();
        if (herd != null) {
            herd.close();
        }
    }

    private Program serve(Program program, Computed computed) {
        return pantry.serve(program)
                .read("rows", Units.ROWS, rows)
                .set("clock", computed.time())
                .set("lag", computed.lag())
                .set("gray", computed.gray())
                .set("pixelsHigh", (float) computed.pixelsHigh())
                .set("oldestOnTop", computed.sort() == Shading.Sort.OLDEST_ON_TOP ? 1 : 0);
    }
}
