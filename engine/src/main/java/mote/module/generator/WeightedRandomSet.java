package mote.module.generator;

import java.util.Arrays;
import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveList;
import mote.kernel.live.LiveVector;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(
        help = "One of a list of values, some likelier than others.",
        formula = "The first whose running total of weights is above `pick(total)`.")
public record WeightedRandomSet<V>(
        @Property(help = "The values to pick from.") List<Weighted<V>> values,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<V> {
    /** A value and its relative probability. */
    public record Weighted<V>(
            @Property(help = "What a particle gets.") V value,

            @Property(help = "How likely it is, relative to the other weights.", initial = "1")
            int weight) {}

    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        int stream = setup.randomStream(seed);
        List<LiveVector> entries = values.stream()
                .map(entry -> LiveVector.of(setup, entry, "value", entry.value(), attribute))
                .toList();
        long[] runningTotals = runningTotals();
        long total = entries.isEmpty() ? 0 : runningTotals[entries.size() - 1];
        if (total == 0) {
            return Constant.always(
                    entries.isEmpty() ? LiveVector.constant(new float[attribute.lanes()]) : entries.getLast());
        }
        LiveList liveChoices = new LiveList(entries);
        return (births, out) -> {
            float[][] choices = liveChoices.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                long sample = births.dice(stream, i).below(total);
                int entry = 0;
                while (runningTotals[entry] <= sample) {
                    entry++;
                }
                ColumnMath.set(out, i, choices[entry]);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        long[] totals = runningTotals();
        float[] limits = new float[totals.length];
        for (int i = 0; i < limits.length; i++) {
            limits[i] = (float) totals[i];
        }
        glsl.spawnRandom(seed)
                .list("choices", choices(attribute))
                .array("totals", limits)
                .code("""
                    if (totals.size > 0) {
                        float pick = float(below(random, uint(floatAt(totals, totals.size - 1))));
                        value = entryAt(choices, uint(firstAbove(totals, pick)));
                    }
                    """);
    }

    private float[][] choices(Attribute<V> attribute) {
        return AttributeTypes.packAll(
                attribute, values.stream().map(Weighted::value).toList());
    }

    private long[] runningTotals() {
        long[] totals = values.stream()
                .mapToLong(entry -> Integer.toUnsignedLong(entry.weight()))
                .toArray();
        Arrays.parallelPrefix(totals, Long::sum);
        return totals;
    }
}
