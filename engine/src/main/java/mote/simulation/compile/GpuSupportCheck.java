package mote.simulation.compile;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import mote.kernel.glsl.ClosedFormForce;
import mote.kernel.glsl.EmitterShader;
import mote.kernel.glsl.EmitterShaderBuilder;
import mote.kernel.schema.IdentifierFormatter;
import mote.model.collision.Collider;
import mote.model.collision.GameCollider;
import mote.model.project.DrawSettings;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.model.project.RenderMode;
import mote.model.project.SimulationMode;
import mote.module.force.Seek;
import mote.module.force.Wind;
import mote.module.neighbor.NeighborForce;
import mote.spi.ForceField;
import mote.spi.ModuleType;

/** Finds the features that keep an emitter from running on the GPU or stateless. */
final class GpuSupportCheck {
    private final Emitter emitter;
    private final boolean stateless;
    private final Set<String> reasons = new LinkedHashSet<>();

    GpuSupportCheck(Emitter emitter) {
        this.emitter = emitter;
        stateless = emitter.simulation() == SimulationMode.STATELESS;
        RenderMode render = emitter.renderConfiguration();
        checkCpuOnly(!emitter.subEmitters().isEmpty(), "triggers");
        checkCpuOnly(emitter.trailConfiguration() != null, "trails");
        checkCpuOnly(emitter.ribbonConfiguration() != null, "ribbons");
        checkCpuOnly(emitter.light() != null, "lights");
        checkCpuOnly(render instanceof RenderMode.Beam, "beams");
        checkCpuOnly(render instanceof RenderMode.Strip, "strips");
        checkCpuOnly(emitter.holdUntilStopped() != null, "particles that are held until a stop");
        checkNeedsState(emitter.speedOverLife() != null, "speed over life");
        checkNeedsState(emitter.spinOverLife() != null, "spin over life");
        checkNeedsState(emitter.shading().effectiveSort() == DrawSettings.Sort.NEAREST_ON_TOP, "sorting by depth");
    }

    void check(Force force) {
        ForceField field = force.field();
        if (force.applyMode() == Force.Mode.IMPULSE) {
            checkCpuOnly(field instanceof NeighborForce, "impulses that depend on neighbours");
        } else if (stateless && field instanceof Wind) {
            reasons.add("Wind has no closed form, but the wind of a Drag has");
        } else if (field instanceof ClosedFormForce closedForm) {
            checkNeedsState(
                    force.relativeTo()
                            == (emitter.space() == Emitter.Space.LOCAL ? Force.Space.WORLD : Force.Space.EFFECT),
                    "a force that turns apart from its particles");
            checkNeedsState(force.strengthOverLife() != null, "a force's strength over life");
            checkNeedsState(
                    force.applyMode() == Force.Mode.VELOCITY && closedForm.drag() != 0, "drag applied as a velocity");
        } else {
            checkNeedsState(true, nameOf(field));
        }
        checkNeedsState(field instanceof Seek seek && seek.arrivalRadius() > 0, nameOf(field));
    }

    void check(Collider collider) {
        checkNeedsState(true, "colliding");
        checkCpuOnly(collider.solid() instanceof GameCollider, "the game's colliders");
    }

    /** Runs the last checks, once all the code has been written, and returns all the reasons found. */
    List<String> finish(EmitterShaderBuilder builder, EmitterShader emitterShader) {
        builder.unsupportedModules().stream()
                .filter(module -> !(module instanceof GameCollider))
                .forEach(module -> reasons.add(nameOf(module) + " has no shader code"));
        if (emitterShader.values().length > 4 * EmitterShader.MAX_VALUES) {
            reasons.add("its "
                    + (emitter.forceFieldIds().size()
                            + emitter.visualBehaviorIds().size())
                    + " forces and behaviours are too many for one shader");
        }
        return List.copyOf(reasons);
    }

    private void checkCpuOnly(boolean used, String feature) {
        if (used) {
            reasons.add("only the CPU has " + feature);
        }
    }

    private void checkNeedsState(boolean used, String feature) {
        if (stateless && used) {
            reasons.add(feature + " needs particles that are stored");
        }
    }

    private static String nameOf(Object module) {
        ModuleType type = module.getClass().getAnnotation(ModuleType.class);
        return IdentifierFormatter.sentenceCase(
                type == null || type.name().isEmpty() ? module.getClass().getSimpleName() : type.name());
    }
}
