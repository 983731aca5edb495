package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.model.project.Asset;
import mote.model.project.Force;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.module.force.DirectionalForce;
import mote.module.force.Drag;
import mote.module.force.Wind;
import mote.spi.ForceField;

/**
 * The space in which a force's or a motion's positions and directions are given.
 *
 * @param targets the parameters and providers that are its target. Once a game has set one, it is a point in the world.
 */
public record ModuleSpace(Kind kind, List<String> targets) {
    /** The spaces that there are. */
    public enum Kind {
        /** Moves, turns, mirrors and scales with the effect. */
        EFFECT,
        /** Scales with the effect, and has the world's axes. */
        WORLD_DIRECTIONS,
        WORLD;

        /** Returns the space of a force, until the game sets a point that it aims at. */
        public static Kind of(Force force) {
            ForceField field = force.field();
            boolean isDirectional = field instanceof DirectionalForce || field instanceof Wind || field instanceof Drag;
            return switch (force.relativeTo()) {
                case EFFECT -> EFFECT;
                case WORLD -> WORLD;
                case AUTOMATIC -> isDirectional ? WORLD_DIRECTIONS : EFFECT;
            };
        }
    }

    /** The providers are those that the force's kernel reads. */
    public static ModuleSpace of(Asset<Force> asset, List<String> providers, Project project) {
        Kind kind = Kind.of(asset.value());
        return kind == Kind.EFFECT && asset.value().relativeTo() == Force.Space.AUTOMATIC
                ? following(asset, providers, project)
                : new ModuleSpace(kind, List.of());
    }

    /** Returns the effect's space, until the game sets a point that the module aims at. */
    static ModuleSpace following(Asset<?> asset, List<String> providers, Project project) {
        Stream<String> bound = asset.bindings().stream()
                .filter(binding -> binding.mode() == ParameterBinding.Mode.REPLACE
                        && binding.property().matches("(.*/)?(target|origin)"))
                .map(ParameterBinding::parameter)
                .filter(name -> project.parameter(name).orElse(null) instanceof Parameter.Vector);
        return new ModuleSpace(
                Kind.EFFECT, Stream.concat(providers.stream(), bound).toList());
    }

    /** Returns the space that it is in, given what the game has set. */
    public Kind with(ParameterValues values) {
        for (int i = 0; i < targets.size(); i++) {
            if (values.isSet(targets.get(i))) {
                return Kind.WORLD;
            }
        }
        return kind;
    }
}
