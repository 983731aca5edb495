package mote.benchmark;

import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import com.badlogic.gdx.graphics.g3d.particles.emitters.RegularEmitter;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ColorInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsModifier;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ScaleInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.SpawnInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.renderers.BillboardRenderer;
import com.badlogic.gdx.graphics.g3d.particles.values.RectangleSpawnShapeValue;

/**
 * The fountain in libGDX's 3D particle system: 50,000 particles a second that live 2 s, fall, fade and shrink. It has
 * no drag, and no random colour, so it is spared a little work.
 */
final class GdxFountain {
    private final ParticleController controller;

    GdxFountain() {
        RegularEmitter emitter = new RegularEmitter();
        emitter.maxParticleCount = 130_000;
        emitter.getDuration().setLow(Float.MAX_VALUE / 2);
        // It emits by whole milliseconds, and so takes a sixtieth of a second for 16.
        emitter.getEmission().setHigh(50_000f * 1000 / 60 / 16);
        // From a range it would draw one lifetime for all, and so have another number of particles in each run.
        emitter.getLife().setHigh(2000);

        DynamicsModifier.PolarAcceleration spray = new DynamicsModifier.PolarAcceleration();
        spray.strengthValue.setHigh(9, 14);
        spray.thetaValue.setHigh(0, 360);
        spray.phiValue.setHigh(0, 15);
        DynamicsModifier.CentripetalAcceleration gravity = new DynamicsModifier.CentripetalAcceleration();
        gravity.strengthValue.setHigh(-9.81f);

        RectangleSpawnShapeValue box = new RectangleSpawnShapeValue();
        box.setDimensions(0.2f, 0.2f, 0.2f);
        ColorInfluencer.Single fade = new ColorInfluencer.Single();
        fade.alphaValue.setHigh(1);
        fade.alphaValue.setTimeline(new float[] {0, 0.5f, 1});
        fade.alphaValue.setScaling(new float[] {1, 1, 0});
        ScaleInfluencer shrink = new ScaleInfluencer();
        shrink.value.setHigh(0.04f);
        shrink.value.setTimeline(new float[] {0, 0.7f, 1});
        shrink.value.setScaling(new float[] {1, 1, 0});

        controller = new ParticleController(
                "fountain",
                emitter,
                new BillboardRenderer(),
                new SpawnInfluencer(box),
                fade,
                shrink,
                new DynamicsInfluencer(spray, gravity));
        controller.init();
        controller.start();
    }

    /** Returns how many particles there are. */
    int step() {
        controller.update(1f / 60);
        return controller.particles.size;
    }
}
