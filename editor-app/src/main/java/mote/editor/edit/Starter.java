package mote.editor.edit;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import mote.catalog.Catalog;
import mote.format.ProjectFormat;
import mote.format.UnreadableException;
import mote.json.Address;
import mote.project.Bolt;
import mote.project.Camera;
import mote.project.FileRef;
import mote.project.Finish;
import mote.project.Launch;
import mote.project.Project;
import mote.project.Shell;
import mote.schema.Node;
import mote.spi.Vec3;

/** What a new project and a new emitter start as: something pleasant that is already playing. */
public final class Starter {
    /** The picture of a new sprite. */
    static final String IMAGE = FileRef.BUILT_IN + "glow";

    /** Those of a new second texture, which must tile, and of a new beam. */
    private static final String NOISE = FileRef.BUILT_IN + "noise";

    private static final String STREAK = FileRef.BUILT_IN + "streak";

    static final String MODEL = FileRef.BUILT_IN + "rock";

    private static final Project FOUNTAIN = read("starter.mote");
    private static final Project BURST = read("child.mote");

    private static final Project KINDS = read("kinds.mote");

    private Starter() {}

    /** Its effect launches one plain emitter for each tool that a fountain is a poor start for, such as a beam. */
    public static Project kinds() {
        return KINDS;
    }

    public static Project project() {
        return FOUNTAIN;
    }

    /** The same in 2D, with its middle in the middle of the view. */
    public static Project planarProject() {
        Draft draft = new Draft(Catalog.builtIn(), FOUNTAIN);
        new Additions(draft).switchOn(Address.parse("plane"));
        draft.set(Address.parse("camera"), new Camera(new Vec3(0, 1.4f, 8), new Vec3(0, 1.4f, 0), 45));
        return draft.project();
    }

    /** The picture that suits the record which refers to it. */
    static String imageFor(Node reference) {
        return switch (Objects.requireNonNull(reference.parent()).value()) {
            case Finish.Layer _, Shell _ -> NOISE;
            case Bolt _ -> STREAK;
            case null, default -> IMAGE;
        };
    }

    /** Adds a steady stream that nothing launches yet. */
    public static AssetKey addEmitter(Draft draft) {
        return add(FOUNTAIN, draft);
    }

    /** Adds a small burst that nothing launches yet. A stream from every particle of a parent would be a flood. */
    public static AssetKey addChild(Draft draft) {
        return add(BURST, draft);
    }

    /** How a new emitter is launched, once it has been told which. */
    static Launch launch() {
        return FOUNTAIN.assets()
                .particleEffectDescriptors()
                .getFirst()
                .value()
                .emitterSpawnContexts()
                .getFirst();
    }

    private static AssetKey add(Project model, Draft draft) {
        AssetKey added = new Transplant(model, draft).copy(AssetKey.emitter(0));
        for (Node reference : References.in(draft.node(added))) {
            AssetKey part = AssetKey.referredToBy(reference).orElseThrow();
            new Additions(draft).reseed(draft.node(part).address());
        }
        return added;
    }

    private static Project read(String resource) {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream(resource))) {
            return new ProjectFormat(Catalog.builtIn())
                    .read(resource, in.readAllBytes())
                    .project();
        } catch (IOException | UnreadableException e) {
            throw new IllegalStateException("this copy of Mote is damaged: " + e.getMessage(), e);
        }
    }
}
