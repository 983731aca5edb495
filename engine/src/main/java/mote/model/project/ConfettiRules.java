package mote.model.project;

import java.util.Optional;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.spi.Attribute;
import mote.spi.Rotation;

/** The rules of the {@code confetti} dialect: what the Confetti runtime does, quirks included. */
enum ConfettiRules implements DialectRules {
    INSTANCE;

    /** A triggered emitter starts at once. Its delay only makes it run longer. */
    @Override
    public boolean appliesDelay(boolean triggered) {
        return !triggered;
    }

    @Override
    public float prewarm(EmitterLaunch.TimeRange timing, boolean triggered) {
        return 0;
    }

    /** Confetti adds the delay to the end time a second time. */
    @Override
    public double length(EmitterLaunch.TimeRange timing) {
        return Math.max(0, timing.spawnTime() + (double) timing.duration());
    }

    @Override
    public double durationFor(double length, float delay) {
        return length - delay;
    }

    @Override
    public boolean hasExactEmission() {
        return false;
    }

    @Override
    public boolean canLoop() {
        return false;
    }

    @Override
    public boolean hasPhases() {
        return false;
    }

    @Override
    public boolean reads(Field field) {
        return !field.isMoteOnly();
    }

    @Override
    public boolean supports(ModuleVariant variant) {
        return !variant.isMoteOnly();
    }

    @Override
    public boolean hasTransformTracks() {
        return false;
    }

    @Override
    public boolean modulesFollowEffect() {
        return false;
    }

    @Override
    public boolean canBeNested() {
        return false;
    }

    @Override
    public boolean hasCurves() {
        return false;
    }

    @Override
    public boolean hasCollisions() {
        return false;
    }

    @Override
    public Emitter.Space space(Emitter emitter) {
        return Emitter.Space.WORLD;
    }

    @Override
    public SimulationMode simulationMode(Emitter emitter) {
        return SimulationMode.CPU;
    }

    /** Confetti converts the degrees to radians twice. */
    @Override
    public Rotation launchRotation(EmitterLaunch launch) {
        Rotation degrees = launch.initialMotionState().rotation();
        return new Rotation(
                FloatMath.radians(degrees.x()), FloatMath.radians(degrees.y()), FloatMath.radians(degrees.z()));
    }

    @Override
    public Attribute<Rotation> rotationAttribute() {
        return AttributeTypes.ROTATION;
    }

    @Override
    public boolean keepsSpawnColor() {
        return false;
    }

    @Override
    public boolean spawnsInPlane() {
        return false;
    }

    @Override
    public boolean followsTravel() {
        return false;
    }

    @Override
    public boolean canDeferVisualAttributes() {
        return false;
    }

    @Override
    public Optional<DrawSettings> shading(Emitter emitter) {
        return Optional.empty();
    }

    @Override
    public boolean hasRenderOptions() {
        return false;
    }

    @Override
    public boolean usesModelMaterials() {
        return false;
    }

    @Override
    public float frameSize(int framePixels, int imagePixels, long frames) {
        return (float) Integer.toUnsignedLong(framePixels) / imagePixels;
    }

    /** Confetti anchors the grid to the image's bottom left corner. */
    @Override
    public float sheetTop(float gridHeight) {
        return gridHeight;
    }

    @Override
    public String badge() {
        return "Confetti";
    }
}
