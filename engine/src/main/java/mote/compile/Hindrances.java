package mote.compile;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import mote.collision.Collider;
import mote.collision.Scenery;
import mote.crowd.Social;
import mote.force.Seek;
import mote.force.Wind;
import mote.glsl.Recipe;
import mote.glsl.Script;
import mote.glsl.SteadyForce;
import mote.project.Emitter;
import mote.project.Force;
import mote.project.Render;
import mote.project.Shading;
import mote.project.Simulator;
import mote.schema.Words;
import mote.spi.ForceField;
import mote.spi.ModuleType;

/** What keeps an emitter from running on the GPU or stateless. */
final class Hindrances {
    private final Emitter emitter;
    private final boolean stateless;
    private final Set<String> found = new LinkedHashSet<>();

    Hindrances(Emitter emitter) {
        this.emitter = emitter;
        stateless = emitter.simulation() == Simulator.STATELESS;
        Render render = emitter.renderConfiguration();
        needCpu(!emitter.children().isEmpty(), "triggers");
        needCpu(emitter.trailConfiguration() != null, "trails");
        needCpu(emitter.ribbonConfiguration() != null, "ribbons");
        needCpu(render instanceof Render.Beam, "beams");
        needCpu(render instanceof Render.Strip, "strips");
        needState(emitter.speedOverLife() != null, "speed over life");
        needState(emitter.spinOverLife() != null, "spin over life");
        needState(emitter.shading().stacking() == Shading.Sort.NEAREST_ON_TOP, "sorting by depth");
    }

    void check(Force force) {
        ForceField field = force.field();
        if (force.applyMode() == Force.Mode.IMPULSE) {
            needCpu(field instanceof Social, "kicks that depend on neighbours");
        } else if (stateless && field instanceof Wind) {
            found.add("Wind has no closed form, but the wind of a Drag has");
        } else if (field instanceof SteadyForce steady) {
            needState(force.strengthOverLife() != null, "a force's strength over life");
            needState(force.applyMode() == Force.Mode.VELOCITY && steady.drag() != 0, "drag applied as a velocity");
        } else {
            needState(true, nameOf(field));
        }
        needState(field instanceof Seek seek && seek.arrivalRadius() > 0, nameOf(field));
    }

    void check(Collider collider) {
        needState(true, "colliding");
        needCpu(collider.solid() instanceof Scenery, "the game's colliders");
    }

    /** The last check, once all the code has been written. */
    List<String> with(Script script, Recipe recipe) {
        script.untranslated().stream()
                .filter(module -> !(module instanceof Scenery))
                .forEach(module -> found.add(nameOf(module) + " has no shader code"));
        if (recipe.values().length > 4 * Recipe.MOST_VALUES) {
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
        return Words.sentenceCase(
                type == null || type.name().isEmpty() ? module.getClass().getSimpleName() : type.name());
    }
}
