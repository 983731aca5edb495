package mote.editor.edit;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Project;
import mote.schema.Field;
import mote.schema.ValueType;
import mote.schema.Variant;

/** Which dialects a place in a project is played in, and so which properties and module types mean something there. */
public record Dialects(boolean confetti, boolean mote) {
    public static final Dialects BOTH = new Dialects(true, true);

    /** Those of the emitters among some assets; both if there are none. */
    public static Dialects of(Collection<AssetKey> assets, Project project) {
        Set<Dialect> found = assets.stream()
                .flatMap(asset -> asset.in(project).stream())
                .flatMap(asset ->
                        asset.value() instanceof Emitter emitter ? Stream.of(emitter.dialect()) : Stream.empty())
                .collect(Collectors.toSet());
        return found.isEmpty() ? BOTH : new Dialects(found.contains(Dialect.CONFETTI), found.contains(Dialect.MOTE));
    }

    public static Dialects of(Project project) {
        return of(
                project.assets().particleEmitterDescriptors().stream()
                        .map(emitter -> AssetKey.emitter(emitter.id()))
                        .toList(),
                project);
    }

    /**
     * The dialect itself is a key that Confetti lacks, and yet it is how a {@code confetti} emitter becomes another.
     */
    public boolean has(Field field) {
        return (confetti || !field.isConfettiOnly())
                && (mote || !field.isMoteOnly() || field.type().equals(new ValueType.Choice(Dialect.class)));
    }

    public boolean has(Variant variant) {
        return (confetti || !variant.isConfettiOnly()) && (mote || !variant.isMoteOnly());
    }
}
