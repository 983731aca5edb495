package mote.swarm;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mote.glsl.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * The swarm of a stateless emitter. Births that go on at the same pace from the same place are joined, so a steady
 * emitter is one litter however long it has run: its front wears away as its end grows.
 */
public final class Timetable extends Swarm {
    /** Steps by which joining may move a birth. */
    private static final double TOLERANCE = 0.02;

    /** The same for the emitter's progress through its round, in one joining. */
    private static final double PROGRESS_TOLERANCE = 1e-4;

    private final List<Litter> litters = new ArrayList<>();
    private final List<Litter> spare = new ArrayList<>();
    private @Nullable Litter[] lastOfRow = {};

    public Timetable(Object seat, Recipe recipe, Lifetimes lifetimes, double exactStep, Sexton sexton) {
        super(seat, recipe, lifetimes, exactStep, sexton);
    }

    public int litterCount() {
        return litters.size();
    }

    /** Writes every litter, numbering the particles from 0. */
    public void pack(IntBuffer out) {
        int first = 0;
        for (Litter litter : litters) {
            litter.pack(first, (float) (litter.age(0, now) * exactStep), out);
            first += litter.count;
        }
    }

    @Override
    public int estimate() {
        return (int) Math.round(litters.stream().mapToDouble(this::survivors).sum());
    }

    @Override
    public void add(Litter litter) {
        size += litter.count;
        if (litter.row >= lastOfRow.length) {
            lastOfRow = Arrays.copyOf(lastOfRow, 2 * litter.row + 1);
        }
        Litter last = lastOfRow[litter.row];
        if (last == null || !join(last, litter)) {
            litters.add(spare.isEmpty() ? new Litter() : spare.removeLast());
            litters.getLast().copy(litter);
            lastOfRow[litter.row] = litters.getLast();
        }
    }

    @Override
    void settle(long step, float time, boolean warming) {
        int kept = 0;
        for (int i = 0; i < litters.size(); i++) {
            Litter litter = litters.get(i);
            double overdue = litter.age(0, step) - greatestAge();
            long dead = overdue > 0 ? (long) Math.ceil(overdue / litter.spacing) : 0;
            wear(litter, litters.size() - i > MOST_LITTERS ? litter.count : Math.max(dead, size - capacity));
            if (litter.count > 0) {
                litters.set(kept++, litter);
            } else {
                spare.add(litter);
                lastOfRow[litter.row] = lastOfRow[litter.row] == litter ? null : lastOfRow[litter.row];
            }
        }
        while (litters.size() > kept) {
            litters.removeLast();
        }
    }

    private void wear(Litter litter, long wanted) {
        int worn = Math.clamp(wanted, 0, litter.count);
        litter.count -= worn;
        litter.births += worn;
        litter.ordinal += worn;
        litter.moment += worn * litter.spacing;
        litter.progress += worn * litter.progressSpacing;
        size -= worn;
        sexton.bury(litter.row, worn);
    }

    /** Stretches a litter over the next if one even pace fits both. */
    private boolean join(Litter last, Litter next) {
        if (next.seed != last.seed
                || next.births != last.births + last.count
                || !standsAs(last, next)
                || recipe.countsBirths()) {
            return false;
        }
        int gaps = last.count + next.count - 1;
        double firstAge = last.age(0, next.step);
        double spacing = (firstAge - next.age(next.count - 1, next.step)) / gaps;
        double progressSpacing =
                (next.progress + (next.skipped + next.count - 1) * next.progressSpacing - last.progress) / gaps;
        double error = last.error
                + Math.max(
                        Math.abs(spacing - last.spacing) * (last.count - 1),
                        Math.abs(firstAge - spacing * last.count - next.age(0, next.step)));
        boolean fits = last.skipped == 0
                && error <= TOLERANCE
                && Math.abs(last.progress + progressSpacing * last.count - next.progress) <= PROGRESS_TOLERANCE
                && Math.abs(progressSpacing - last.progressSpacing) * (last.count - 1) <= PROGRESS_TOLERANCE;
        if (fits) {
            last.count += next.count;
            last.spacing = spacing;
            last.progressSpacing = progressSpacing;
            last.error = error;
        }
        return fits;
    }

    /** Two equal steps in a row start from the same place, so the emitter stands still. */
    private static boolean standsAs(Litter last, Litter next) {
        return Arrays.equals(last.pose, next.pose);
    }
}
