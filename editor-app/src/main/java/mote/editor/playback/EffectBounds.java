package mote.editor.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import mote.interop.framing.SampledBounds;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.spi.Vec3;

/** The box that the stage's character and an effect's particles mostly stay in, found by playing its first seconds. */
public record EffectBounds(Vec3 min, Vec3 max) {
    private static final double SECONDS = 8;
    private static final int STEPS_PER_SAMPLE = 6;

    /** In particle steps. Limiting work rather than time means that an effect is always framed the same. */
    private static final long MAX_WORK = 25_000_000;

    /** Empty if there is no character, and the chosen emitters show nothing. It may take a second. */
    public static Optional<EffectBounds> of(DesiredSimulationState target, IntPredicate emitters) {
        PreviewInstance preview = PreviewInstance.inBackground(target, GpuCapabilities.NONE);
        Simulation simulation = preview.simulation();
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList list = new ElementList();
        SampledBounds particles = new SampledBounds();
        List<Vec3> outline = new ArrayList<>(preview.player().stageAt(0).characterOutline());
        long work = 0;
        for (int step = 0; preview.time() < SECONDS && work < MAX_WORK && !simulation.isFinished(); step++) {
            preview.step();
            work += simulation.particleCount();
            if (step % STEPS_PER_SAMPLE == 0) {
                builder.fill(list, Viewpoint.CONFETTI, emitters);
                particles.add(list);
            }
        }
        outline.addAll(particles.corners());
        return outline.isEmpty()
                ? Optional.empty()
                : Optional.of(new EffectBounds(SampledBounds.quantile(outline, 0), SampledBounds.quantile(outline, 1)));
    }
}
