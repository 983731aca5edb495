package mote.gl.swarm;

import static org.lwjgl.opengl.GL30C.GL_RG32UI;
import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;

import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.Program;
import mote.gl.device.Shaders;
import mote.gl.device.TexelBuffer;
import mote.glsl.Recipe;
import mote.swarm.Diary;
import mote.swarm.Litter;
import org.jspecify.annotations.Nullable;

/** The particles of one GPU emitter, kept up with its diary. */
final class Herd implements AutoCloseable {
    /** A key of the sort has room for no more. */
    private static final int MOST_BUCKETS = 1 << 23;

    final Pen pen;
    private final Shaders shaders;
    private final Sorter sorter;
    private final Courier courier;
    private final Pantry pantry;
    private final TexelBuffer litters = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer crowd = new TexelBuffer(GL_RGBA32UI);
    private final TexelBuffer buckets = new TexelBuffer(GL_RG32UI);
    private @Nullable Diary followed;
    private long nextPage;

    Herd(Shaders shaders, Sorter sorter, Courier courier, int mostParticles) {
        this.shaders = shaders;
        this.sorter = sorter;
        this.courier = courier;
        pantry = new Pantry(courier);
        pen = new Pen(mostParticles);
    }

    static void compile(Shaders shaders, Recipe recipe) {
        use(shaders, "swarm/bear", recipe, false);
        use(shaders, "swarm/step", recipe, recipe.reach() > 0);
        Stream.of("LIST_LIVING", "EVICT", "LIST_CELLS", "GATHER")
                .forEach(pass -> shaders.useCompute("swarm/roll", "", pass));
    }

    /** Of the diary that it last advanced with. */
    boolean lacksSteps(Diary diary) {
        return nextPage < diary.endPage();
    }

    /** Takes the next step that it lacks. False if it lacks none. */
    boolean advance(Diary diary) {
        if (diary != followed || nextPage < diary.firstPage() || nextPage > diary.endPage()) {
            followed = diary;
            nextPage = diary.firstPage();
            pen.empty();
        }
        if (nextPage == diary.endPage()) {
            return false;
        }
        pen.hold(diary.oldest(), diary.size());
        Diary.Page page = diary.page(nextPage++);
        pantry.stock(page.recipe());
        bear(diary, page);
        // Those before the oldest are dead by now, and have no room.
        long first = Math.max(page.from, diary.oldest());
        int count = (int) (page.end - first);
        if (count > 0) {
            move(page, first, count);
        }
        if (count > page.capacity) {
            evict(first, count, (int) page.capacity);
        }
        return true;
    }

    @Override
    public void close() {
        pen.close();
        pantry.close();
        List.of(litters, crowd, buckets).forEach(TexelBuffer::close);
    }

    private void bear(Diary diary, Diary.Page page) {
        int litterCount = diary.littersOf(page);
        if (litterCount > 0) {
            courier.send(litters, litterCount * Litter.WORDS, out -> diary.pack(page, out));
            long first = Math.max(page.newborns, diary.oldest());
            Program program = pantry.serve(use(shaders, "swarm/bear", page.recipe(), false))
                    .read("litters", Units.LITTERS, litters)
                    .set("litterCount", litterCount)
                    .set("clock", page.time);
            Sorter.dispatch(pen.share(program, first), (int) (page.end - first));
        }
    }

    private void move(Diary.Page page, long first, int count) {
        float reach = page.recipe().reach();
        if (reach > 0) {
            takeRoll(first, count, reach);
        }
        Program program = pantry.serve(use(shaders, "swarm/step", page.recipe(), reach > 0))
                .set("clock", page.time);
        Sorter.dispatch(withCells(pen.share(program, first), count, reach), count);
    }

    /** Copies the particles, sorted by cell, for forces that ask for neighbours. */
    private void takeRoll(long first, int count, float reach) {
        crowd.reserve((long) Pen.BYTES * pen.size());
        buckets.reserve(2L * Integer.BYTES * bucketsFor(pen.size()));
        buckets.clear();
        sorter.offerList(pen.size());
        Sorter.dispatch(withCells(roll("LIST_CELLS", first), count, reach), count);
        sorter.sort(count, true, 0);
        crowd.bindAsStorage(5);
        buckets.bindAsStorage(6);
        Sorter.dispatch(roll("GATHER", first), count);
    }

    private void evict(long first, int count, int capacity) {
        sorter.offerList(pen.size());
        Sorter.dispatch(roll("LIST_LIVING", first), count);
        sorter.sort(count, false, 0);
        Sorter.dispatch(roll("EVICT", first).set("capacity", capacity), count);
    }

    private Program roll(String pass, long first) {
        return pen.share(shaders.useCompute("swarm/roll", "", pass), first);
    }

    private static Program withCells(Program program, int count, float reach) {
        return program.set("cellsPerMetre", 1 / reach).set("bucketCount", bucketsFor(count));
    }

    private static int bucketsFor(int count) {
        return Math.min(4 * Integer.highestOneBit(count), MOST_BUCKETS);
    }

    private static Program use(Shaders shaders, String file, Recipe recipe, boolean crowded) {
        return shaders.useCompute(file, recipe.source(), crowded ? "CROWDED" : "ALONE");
    }
}
