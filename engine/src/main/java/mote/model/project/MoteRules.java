package mote.model.project;

import java.util.Optional;
import mote.base.math.AttributeTypes;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.spi.Attribute;
import mote.spi.Rotation;

/** The rules of the {@code mote} dialect, in which every setting does what its label says. */
enum MoteRules implements DialectRules {
    INSTANCE;

    @Override
    public boolean appliesDelay(boolean triggered) {
        return true;
    }

    @Override
    public float prewarm(EmitterLaunch.TimeRange timing, boolean triggered) {
        return triggered ? 0 : Math.clamp(timing.prewarm(), 0, EmitterLaunch.TimeRange.MAX_PREWARM);
    }

    @Override
    public double length(EmitterLaunch.TimeRange timing) {
        return timing.cycleLength();
    }

    @Override
    public double durationFor(double length, float delay) {
        return length;
    }

    @Override
    public boolean hasExactEmission() {
        return true;
    }

    @Override
    public boolean canLoop() {
        return true;
    }

    @Override
    public boolean hasPhases() {
        return true;
    }

    @Override
    public boolean reads(Field field) {
        return !field.isConfettiOnly();
    }

    @Override
    public boolean supports(ModuleVariant variant) {
        return !variant.isConfettiOnly();
    }

    @Override
    public boolean hasTransformTracks() {
        return true;
    }

    @Override
    public boolean modulesFollowEffect() {
        return true;
    }

    @Override
    public boolean canBeNested() {
        return true;
    }

    @Override
    public boolean hasCurves() {
        return true;
    }

    @Override
    public boolean hasCollisions() {
        return true;
    }

    @Override
    public Emitter.Space space(Emitter emitter) {
        return emitter.space();
    }

    @Override
    public SimulationMode simulationMode(Emitter emitter) {
        return emitter.simulation();
    }

    @Override
    public Rotation launchRotation(EmitterLaunch launch) {
        return launch.initialMotionState().rotation();
    }

    @Override
    public Attribute<Rotation> rotationAttribute() {
        return AttributeTypes.ANGLES;
    }

    @Override
    public boolean keepsSpawnColor() {
        return true;
    }

    @Override
    public boolean spawnsInPlane() {
        return true;
    }

    @Override
    public boolean followsTravel() {
        return true;
    }

    @Override
    public boolean canDeferVisualAttributes() {
        return true;
    }

    @Override
    public Optional<DrawSettings> shading(Emitter emitter) {
        return Optional.of(emitter.shading());
    }

    @Override
    public boolean hasRenderOptions() {
        return true;
    }

    @Override
    public boolean usesModelMaterials() {
        return true;
    }

    /** A frame size of 0 divides the image evenly. */
    @Override
    public float frameSize(int framePixels, int imagePixels, long frames) {
        return framePixels == 0 ? 1f / (float) frames : (float) Integer.toUnsignedLong(framePixels) / imagePixels;
    }

    @Override
    public float sheetTop(float gridHeight) {
        return 1;
    }

    @Override
    public String badge() {
        return "";
    }
}
