package mote.simulation.compile;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import mote.kernel.glsl.ClosedFormForce;
import mote.kernel.glsl.ShaderSource;
import mote.kernel.glsl.ShaderSourceBuilder;
import mote.kernel.schema.IdentifierText;
import mote.model.collision.Collider;
import mote.model.collision.GameCollider;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.model.project.RenderMode;
import mote.model.project.Shading;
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
    private final Set<String> found = new LinkedHashSet<>();

    GpuSupportCheck(Emitter emitter) {
        this.emitter = emitter;
        stateless = emitter.simulation() == SimulationMode.STATELESS;
        RenderMode render = emitter.renderConfiguration();
        needCpu(!emitter.children().isEmpty(), "triggers");
        needCpu(emitter.trailConfiguration() != null, "trails");
        needCpu(emitter.ribbonConfiguration() != null, "ribbons");
        needCpu(render instanceof RenderMode.Beam, "beams");
        needCpu(render instanceof RenderMode.Strip, "strips");
        needState(emitter.speedOverLife() != null, "speed over life");
        needState(emitter.spinOverLife() != null, "spin over life");
        needState(emitter.shading().stacking() == Shading.Sort.NEAREST_ON_TOP, "sorting by depth");
    }

    void check(Force force) {
        ForceField field = force.field();
        if (force.applyMode() == Force.Mode.IMPULSE) {
            needCpu(field instanceof NeighborForce, "impulses that depend on neighbours");
        } else if (stateless && field instanceof Wind) {
            found.add("Wind has no closed form, but the wind of a Drag has");
        } else if (field instanceof ClosedFormForce steady) {
            needState(force.strengthOverLife() != null, "a force's strength over life");
            needState(force.applyMode() == Force.Mode.VELOCITY && steady.drag() != 0, "drag applied as a velocity");
        } else {
            needState(true, nameOf(field));
        }
        needState(field instanceof Seek seek && seek.arrivalRadius() > 0, nameOf(field));
    }

    void check(Collider collider) {
        needState(true, "colliding");
        needCpu(collider.solid() instanceof GameCollider, "the game's colliders");
    }

    /** Runs the last checks, once all the code has been written, and returns all the reasons found. */
    List<String> with(ShaderSourceBuilder builder, ShaderSource shaderSource) {
        builder.untranslated().stream()
                .filter(module -> !(module instanceof GameCollider))
                .forEach(module -> found.add(nameOf(module) + " has no shader code"));
        if (shaderSource.values().length > 4 * ShaderSource.MAX_VALUES) {
            found.add("its "
                    + (emitter.forceFieldIds().size()
                            + emitter.visualBehaviorIds().size())
                    + " forces and behaviours are too many for one shader");
        }
        return List.copyOf(found);
    }

    private void needCpu(boolean used, String things) {
        if (used) {
            found.add("only the CPU has " + things);
        }
    }

    private void needState(boolean used, String thing) {
        if (stateless && used) {
            found.add(thing + " needs particles that are stored");
        }
    }

    private static String nameOf(Object module) {
        ModuleType type = module.getClass().getAnnotation(ModuleType.class);
        return IdentifierText.sentenceCase(
                type == null || type.name().isEmpty() ? module.getClass().getSimpleName() : type.name());
    }
}
