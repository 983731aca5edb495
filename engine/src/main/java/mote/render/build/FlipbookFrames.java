package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.kernel.curve.LookupTable;
import mote.kernel.curve.TableSampler;
import mote.render.element.Element;
import mote.simulation.dialect.mote.ShownBatch;
import mote.simulation.particle.ParticleBlock;

/** The frames that a batch of {@code mote} sprites show. They are found in short loops, which the JIT vectorises. */
final class FlipbookFrames {
    private final TableSampler sampler = new TableSampler(ParticleBlock.SIZE);
    private final float[] work = new float[ParticleBlock.SIZE];

    /** How many frames each has played, and then the same from the sheet's first frame on. */
    private final double[] positions = new double[ParticleBlock.SIZE];

    private final float[] frames = new float[ParticleBlock.SIZE];
    private final float[] blends = new float[ParticleBlock.SIZE];
    private float frameCount;
    private boolean isBlended;

    void find(FlipbookAnimation animation, ShownBatch particles) {
        LookupTable overLife = animation.overLife();
        if (overLife == null) {
            playAtRate(animation, particles);
        } else {
            playOverLife(animation, overLife, particles);
        }
        addStartFrames(animation, particles);
        double count = (double) animation.frames();
        frameCount = (float) count;
        isBlended = animation.blends();
        for (int i = particles.start, end = particles.end; i < end; i++) {
            double whole = Math.floor(positions[i]);
            frames[i] = (float) (whole - count * Math.floor(whole / count));
            blends[i] = (float) (positions[i] - whole);
        }
    }

    /** Gives some of those sprites their frame, the next one, and how far the first has blended into the second. */
    void write(ParticleRange range, float[] out) {
        for (int i = range.start, at = range.firstFloat; i < range.end; i++, at += Element.STRIDE) {
            boolean isValid = frames[i] >= 0 && frames[i] < frameCount;
            float frame = isValid ? frames[i] : 0;
            out[at + Element.FRAME] = frame;
            out[at + Element.NEXT_FRAME] = frame + 1 == frameCount ? 0 : frame + 1;
            out[at + Element.FRAME_BLEND] = isValid && isBlended ? blends[i] : 0;
        }
    }

    private void playAtRate(FlipbookAnimation animation, ShownBatch particles) {
        float[] ages = particles.age;
        float rate = animation.rate();
        float margin = animation.blends() ? 0 : FlipbookAnimation.ROUNDING_MARGIN;
        for (int i = particles.start, end = particles.end; i < end; i++) {
            positions[i] = ages[i] * rate + margin;
        }
    }

    private void playOverLife(FlipbookAnimation animation, LookupTable curve, ShownBatch particles) {
        int start = particles.start;
        int end = particles.end;
        for (int i = start; i < end; i++) {
            work[i] = particles.age[i] / particles.lifetime[i];
        }
        float[] fractions = sampler.sample(curve, work, start, end);
        for (int i = start; curve.varies() && i < end; i++) {
            float variation = Hashes.fraction(Hashes.combine(particles.seed[i], FlipbookAnimation.VARIATION_SALT));
            fractions[i] = FloatMath.mix(fractions[i], sampler.sampleSecond(curve, i), variation);
        }
        // With blending, the last frame is reached as the particle dies; without it, the last frame lasts as long as
        // the others.
        double last = (double) (animation.frames() - 1);
        double length = animation.blends() ? last : last + 1;
        for (int i = start; i < end; i++) {
            positions[i] = Math.min(Math.max(fractions[i], 0) * length, last);
        }
    }

    private void addStartFrames(FlipbookAnimation animation, ShownBatch particles) {
        int start = particles.start;
        int end = particles.end;
        float[] phases = particles.phase.x();
        if (!animation.randomStart()) {
            for (int i = start; i < end; i++) {
                positions[i] += phases[i];
            }
            return;
        }
        for (int i = start; i < end; i++) {
            work[i] = Hashes.fraction(Hashes.combine(particles.seed[i], FlipbookAnimation.START_SALT));
        }
        double count = (double) animation.frames();
        for (int i = start; i < end; i++) {
            positions[i] += phases[i] + Math.floor(work[i] * count);
        }
    }
}
