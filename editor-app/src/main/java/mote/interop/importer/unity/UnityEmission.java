package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Range;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.module.emission.BurstList;
import mote.module.emission.CountedBursts;
import mote.module.emission.RateOverDistance;
import mote.module.emission.SingleBurst;

/** Imports when a system spawns particles, and how long they live. */
final class UnityEmission {
    private UnityEmission() {}

    /** A sub-emitter that is started by a death or a collision makes only its bursts, once. */
    static void apply(UnitySystem system, boolean isSubEmitter, boolean isOnlyBursts) {
        Fields main = system.main();
        EmitterBuilder emitter = system.emitter();
        double speed = system.speed();
        double duration = main.number("lengthInSec", 5) / speed;
        boolean loops = main.flag("looping", true) && !isOnlyBursts;
        boolean prewarms = main.flag("prewarm", false) && loops && !isSubEmitter;
        Range delay = UnityValues.curve(main, "startDelay", 0).at(0);
        emitter.time(prewarms ? 0 : delay.mean() / speed, duration, loops, prewarms ? duration : 0);
        emitter.lifetime(UnityValues.curve(system.initial(), "startLifetime", 5).times(1 / speed));
        if (delay.isRandom()) {
            system.losses().approximated(Impact.MINOR, "a random Start Delay", "every run has the mean");
        }
        system.module("Emission").ifPresent(module -> {
            boolean wasByDistance = module.integer("m_Type", 0) == 1;
            CurveRange oldRate = UnityValues.curve(module, "rate", 0);
            CurveRange byTime = module.has("rateOverTime")
                    ? UnityValues.curve(module, "rateOverTime", 0)
                    : oldRate.times(wasByDistance ? 0 : 1);
            CurveRange byDistance = wasByDistance ? oldRate : UnityValues.curve(module, "rateOverDistance", 0);
            addBursts(module, duration, system);
            if (!isOnlyBursts) {
                emitter.emitAtRate(byTime.times(speed));
                addByDistance(byDistance, system);
            }
        });
        int capacity = system.initial().integer("maxNumParticles", 1000);
        if (isSubEmitter) {
            emitter.limitTo(capacity);
        } else {
            emitter.limitIfReached(capacity);
        }
    }

    private static void addByDistance(CurveRange rate, UnitySystem system) {
        if (rate.mean().mean() > 0) {
            system.emitter().emit(new RateOverDistance(tidy(rate.mean().mean()), 0));
            if (rate.changes() || rate.isRandom()) {
                system.losses().approximated(Impact.SLIGHT, "Rate over Distance", "it is its mean");
            }
        }
    }

    private static void addBursts(Fields module, double duration, UnitySystem system) {
        double speed = system.speed();
        List<BurstList.Burst> singles = new ArrayList<>();
        // Before Unity 5.6 there were four numbered bursts.
        for (int i = 0; !module.has("m_Bursts") && i < Math.min(module.integer("m_BurstCount", 0), 4); i++) {
            double least = module.number("cnt" + i, 0);
            singles.add(new BurstList.Burst(
                    tidy(module.number("time" + i, 0) / speed),
                    countOf((least + module.number("cntmax" + i, least)) / 2)));
        }
        module.ignore("m_BurstCount|(cnt|cntmax|time)\\d");
        for (Fields burst : module.parts("m_Bursts")) {
            double time = Math.max(burst.number("time", 0) / speed, 0);
            double interval = Math.max(burst.number("repeatInterval", 0.01) / speed, EmitterBuilder.MIN_SECONDS);
            Range range = burst.has("countCurve")
                    ? UnityValues.curve(burst, "countCurve", 0).at(time / duration)
                    : Range.between(burst.number("minCount", 0), burst.number("maxCount", 0));
            double probability = burst.number("probability", 1);
            int count = countOf(range.mean() * probability);
            int cycles = burst.integer("cycleCount", 1);
            double fitting = Math.ceil((duration - time) / interval);
            int repeats = (int) (cycles > 0 ? Math.min(cycles, fitting) : fitting);
            if (time == 0 && repeats > 1) {
                system.emitter().emit(new CountedBursts(count, repeats, tidy(interval)));
            } else {
                ImportLimits.check(singles.size() + (long) repeats, ImportLimits.MAX_OBJECTS, "bursts in a system");
                IntStream.range(0, repeats)
                        .forEach(i -> singles.add(new BurstList.Burst(tidy(time + i * interval), count)));
            }
            if (range.isRandom() || probability < 1) {
                system.losses()
                        .approximated(
                                Impact.SLIGHT, "a burst's random count or probability", "it always has the mean count");
            }
        }
        if (singles.size() == 1 && singles.getFirst().time() == 0) {
            system.emitter().emit(new SingleBurst(singles.getFirst().count()));
        } else if (!singles.isEmpty()) {
            system.emitter().emit(new BurstList(List.copyOf(singles)));
        }
    }

    private static int countOf(double particles) {
        return Math.clamp(Math.round(particles), 0, Integer.MAX_VALUE);
    }
}
