package mote.editor.model.edit;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.BeamSettings;
import mote.model.project.DefaultCamera;
import mote.model.project.EmitterLaunch;
import mote.model.project.FileRef;
import mote.model.project.Material;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.spi.Vec3;

/** The templates for new projects and emitters. Each shows something at once. */
public final class ProjectTemplates {
    /** The image of a new sprite. */
    static final String IMAGE = FileRef.BUILT_IN + "glow";

    /** The images of a new second texture, which must tile, and of a new beam. */
    static final String NOISE = FileRef.BUILT_IN + "noise";

    private static final String STREAK = FileRef.BUILT_IN + "streak";

    static final String MODEL = FileRef.BUILT_IN + "rock";

    private static final Project FOUNTAIN = read("starter.mote");
    private static final Project BURST = read("sub-emitter.mote");

    private static final Project EMITTER_TEMPLATES = read("templates.mote");

    private ProjectTemplates() {}

    /** A project with a template emitter for each kind that the default fountain does not suit, such as a beam. */
    public static Project emitterTemplates() {
        return EMITTER_TEMPLATES;
    }

    public static Project project() {
        return FOUNTAIN;
    }

    /** The default project in 2D, centred in the view. */
    public static Project planarProject() {
        ProjectDraft draft = new ProjectDraft(ModuleCatalog.builtIn(), FOUNTAIN);
        new AssetCreator(draft).enableWithDefault(JsonPath.parse("plane"));
        draft.set(JsonPath.parse("camera"), new DefaultCamera(new Vec3(0, 1.4f, 8), new Vec3(0, 1.4f, 0), 45));
        return draft.project();
    }

    /** The default image for the record that holds a reference. */
    static String imageFor(Node reference) {
        return switch (Objects.requireNonNull(reference.parent()).value()) {
            case Material.Layer _, ParametricMeshSettings _ -> NOISE;
            case BeamSettings _ -> STREAK;
            case null, default -> IMAGE;
        };
    }

    /** Adds a continuous emitter that nothing launches yet. */
    public static AssetKey addEmitter(ProjectDraft draft) {
        return add(FOUNTAIN, draft);
    }

    /**
     * Adds a small burst emitter that nothing launches yet. A continuous one on every particle would be far too much.
     */
    public static AssetKey addSubEmitter(ProjectDraft draft) {
        return add(BURST, draft);
    }

    /** The default launch of a new emitter. The caller sets its emitter id. */
    static EmitterLaunch launch() {
        return FOUNTAIN.assets()
                .particleEffectDescriptors()
                .getFirst()
                .value()
                .emitterSpawnContexts()
                .getFirst();
    }

    private static AssetKey add(Project template, ProjectDraft draft) {
        AssetKey added = new AssetCopier(template, draft).copy(AssetKey.emitter(0));
        for (Node reference : ReferenceIndex.in(draft.node(added))) {
            AssetKey part = AssetKey.referredToBy(reference).orElseThrow();
            new AssetCreator(draft).reseed(draft.node(part).address());
        }
        return added;
    }

    private static Project read(String resource) {
        try (InputStream in = Objects.requireNonNull(ProjectTemplates.class.getResourceAsStream(resource))) {
            return new ProjectFormat(ModuleCatalog.builtIn())
                    .read(resource, in.readAllBytes())
                    .project();
        } catch (IOException | UnreadableProjectException e) {
            throw new IllegalStateException("this copy of Mote is damaged: " + e.getMessage(), e);
        }
    }
}
