package mote.swarm;

import java.nio.IntBuffer;
import java.util.Objects;
import mote.glsl.Recipe;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/**
 * The swarm of an emitter that compute shaders run: every step since its oldest particle was born. Particles have
 * serial numbers, in order of birth, and all from {@link #oldest} on must have room.
 */
public final class Diary extends Swarm {
    /** Ten minutes at 60 steps a second. Buffers that keep up hold older particles still; new ones lack them. */
    private static final int MOST_PAGES = 36_000;

    /** The dead leave gaps, so there must be room for more than the capacity. */
    private static final int ROOM_FOR_GAPS = 8;

    /**
     * One step. It moves the serials from {@code from} to {@code end}, of which those from {@code newborns} are new.
     */
    public static final class Page implements SimulationState {
        private @Nullable Recipe recipe;
        public float time;
        public long capacity;
        public long from;
        public long newborns;
        public long end;
        private long litterEnd;
        private int litterCount;

        public Recipe recipe() {
            return Objects.requireNonNull(recipe);
        }
    }

    private final Ring<Litter> litters = new Ring<>(Litter::new);
    private final Ring<Page> pages = new Ring<>(Page::new);
    private long oldest;
    private long moved;
    private long settled;
    private int newLitters;

    public Diary(Object seat, Recipe recipe, Lifetimes lifetimes, double exactStep, Sexton sexton) {
        super(seat, recipe, lifetimes, exactStep, sexton);
    }

    public long oldest() {
        return oldest;
    }

    public long firstPage() {
        return pages.first();
    }

    public long endPage() {
        return pages.end();
    }

    public Page page(long number) {
        return pages.get(number);
    }

    /** How many of a page's litters are still kept. */
    public int littersOf(Page page) {
        return Math.clamp(page.litterEnd - litters.first(), 0, page.litterCount);
    }

    /** Writes those litters, numbering their particles from 0. */
    public void pack(Page page, IntBuffer out) {
        int first = 0;
        for (long number = page.litterEnd - littersOf(page); number < page.litterEnd; number++) {
            litters.get(number).pack(first, 0, out);
            first += litters.get(number).count;
        }
    }

    @Override
    public int estimate() {
        double alive = 0;
        for (long number = litters.first(); number < litters.end(); number++) {
            alive += survivors(litters.get(number));
        }
        return (int) Math.min(Math.round(alive), capacity);
    }

    @Override
    public void add(Litter litter) {
        litters.add().copy(litter);
        size += litter.count;
        newLitters++;
    }

    @Override
    void settle(long step, float time, boolean warming) {
        // Time goes back only when a prewarming begins, which must leave alone all who are there already.
        moved = !warming ? 0 : step <= now ? settled : moved;
        Page page = pages.add();
        page.recipe = recipe;
        page.time = time;
        page.capacity = capacity;
        page.from = moved;
        page.newborns = settled;
        page.end = oldest + size;
        page.litterEnd = litters.end();
        page.litterCount = newLitters;
        settled = page.end;
        newLitters = 0;

        while (litters.size() > 0 && isSpent(litters.get(litters.first()), step)) {
            Litter litter = litters.get(litters.first());
            sexton.bury(litter.row, litter.count);
            oldest += litter.count;
            size -= litter.count;
            litters.removeFirst();
        }
        while (pages.size() > MOST_PAGES || (pages.size() > 0 && pages.get(pages.first()).end <= oldest)) {
            pages.removeFirst();
        }
    }

    private boolean isSpent(Litter litter, long step) {
        return step - litter.step > greatestAge()
                || litters.size() > MOST_LITTERS
                || size - litter.count >= ROOM_FOR_GAPS * capacity;
    }
}
