package mote.editor.edit;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import mote.format.ProjectFormat;
import mote.format.UnreadableException;
import mote.project.FileRef;
import mote.project.Launch;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;

/** What a new project and a new emitter start as: something pleasant that is already playing. */
public final class Starter {
    /** The picture of a new sprite. */
    public static final String IMAGE = FileRef.BUILT_IN + "glow";

    private static final String RESOURCE = "starter.mote";

    private Starter() {}

    public static Project project(Schema schema) {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream(RESOURCE))) {
            return new ProjectFormat(schema).read(RESOURCE, in.readAllBytes()).project();
        } catch (IOException | UnreadableException e) {
            throw new IllegalStateException("this copy of Mote is damaged: " + e.getMessage(), e);
        }
    }

    /** Adds an emitter that nothing launches yet. */
    public static AssetKey addEmitter(Draft draft) {
        Project starter = project(draft.schema());
        AssetKey emitter = AssetKey.emitter(
                starter.assets().particleEmitterDescriptors().getFirst().id());
        AssetKey added = new Transplant(starter, draft).copy(emitter);
        for (Node reference : References.in(draft.node(added))) {
            AssetKey part = AssetKey.referredToBy(reference).orElseThrow();
            new Additions(draft).reseed(draft.node(part).address());
        }
        return added;
    }

    /** How a new emitter is launched, once it has been told which. */
    static Launch launch(Schema schema) {
        return project(schema)
                .assets()
                .particleEffectDescriptors()
                .getFirst()
                .value()
                .emitterSpawnContexts()
                .getFirst();
    }
}
