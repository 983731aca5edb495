package mote.editor.model.edit;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.problem.TargetRuntime;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.project.Dialect;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.Project;

/**
 * The dialects that a part of a project is played in, which decide the properties and module types that apply there.
 */
public record DialectPropertyFilter(Set<Dialect> dialects) {
    public static final DialectPropertyFilter BOTH = new DialectPropertyFilter(Set.of(Dialect.values()));

    public static final DialectPropertyFilter NATIVE = of(DialectSelector.NATIVE);

    public static DialectPropertyFilter of(Dialect dialect) {
        return new DialectPropertyFilter(Set.of(dialect));
    }

    /** The dialects of the emitters among some assets; both if there are no emitters. */
    public static DialectPropertyFilter of(Collection<AssetKey> assets, Project project) {
        Set<Dialect> found = assets.stream()
                .flatMap(asset -> asset.in(project).stream())
                .flatMap(asset ->
                        asset.value() instanceof Emitter emitter ? Stream.of(emitter.dialect()) : Stream.empty())
                .collect(Collectors.toSet());
        return found.isEmpty() ? BOTH : new DialectPropertyFilter(found);
    }

    public static DialectPropertyFilter of(Project project) {
        return of(
                project.assets().particleEmitterDescriptors().stream()
                        .map(emitter -> AssetKey.emitter(emitter.id()))
                        .toList(),
                project);
    }

    /**
     * Whether a project has a {@code confetti} emitter, or is made for that runtime. Other projects show nothing of it.
     */
    public static boolean involvesConfetti(Project project) {
        return project.target().player() == TargetRuntime.CONFETTI
                || project.assets().particleEmitterDescriptors().stream()
                        .anyMatch(emitter -> DialectSelector.isConfetti(emitter.value()));
    }

    /**
     * Whether a property applies. The dialect property always does, since it is how a {@code confetti} emitter is
     * converted.
     */
    public boolean has(Field field) {
        return dialects.stream().anyMatch(dialect -> dialect.rules().reads(field))
                || field.type().equals(new ValueType.Choice(Dialect.class));
    }

    public boolean has(ModuleVariant variant) {
        return dialects.stream().anyMatch(dialect -> dialect.rules().supports(variant));
    }

    public boolean confetti() {
        return dialects.stream().anyMatch(DialectSelector::isConfetti);
    }

    public boolean mote() {
        return dialects.contains(DialectSelector.NATIVE);
    }
}
