package mote.validation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.asset.Assets;
import mote.asset.Loaded;
import mote.asset.ModelMaterial;
import mote.asset.Pixels;
import mote.json.Address;
import mote.json.JsonWriter;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;

/** Whether images and models can be read, are the ones that were meant, and suit Confetti's lists. */
final class FileChecks {
    private final Inspection inspection;
    private final Project project;

    FileChecks(Inspection inspection) {
        this.inspection = inspection;
        project = inspection.project;
    }

    void run() {
        Asset.byId(project.assets().images()).values().forEach(this::checkImage);
        for (Asset<FileRef> model : Asset.byId(project.assets().models()).values()) {
            checkLoaded(
                    inspection.node(Library.MODELS, model.id()),
                    inspection.assets.model(model.value()),
                    project.meshRendererModelIds().contains(model.id()));
        }
        for (Asset<Emitter> emitter : inspection.emitters(Dialect.MOTE)) {
            missingModelTexture(
                            Problem.Level.WARNING,
                            inspection.node(Library.EMITTERS, emitter.id()),
                            project,
                            inspection.assets)
                    .ifPresent(inspection.problems()::add);
        }
    }

    /** The node is an image or a model. */
    static Problem unreadable(Problem.Level level, Node file, Loaded<?> loaded) {
        String remedy = loaded.overBudget()
                ? "allow more with JAVA_TOOL_OPTIONS=-Xmx8g"
                : loaded.file() == null ? "put the file there, or change the path" : "replace the file";
        Node path = file.child("path").orElseThrow();
        return new Problem(
                level, path.address(), "cannot read " + quoted(path) + ": " + loaded.failure() + "; " + remedy);
    }

    /** The node is an image or a model, whose path is the subject of the predicate. */
    static Problem about(Problem.Level level, Node file, String predicate) {
        Node path = file.child("path").orElseThrow();
        return new Problem(level, path.address(), quoted(path) + " " + predicate);
    }

    /** The node is an emitter. */
    static Optional<Problem> missingModelTexture(Problem.Level level, Node emitter, Project project, Assets assets) {
        Asset<?> asset = (Asset<?>) Objects.requireNonNull(emitter.value());
        return ModelMaterial.shownBy((Emitter) asset.value(), project, assets)
                .filter(material ->
                        !material.failure().isEmpty() && (material.needsTextures() || level != Problem.Level.ERROR))
                .map(material -> new Problem(
                        level,
                        emitter.find(Address.parse("renderConfiguration/configurationData/modelId"))
                                .orElseThrow()
                                .address(),
                        material.failure() + "; put it beside the model, or give the mesh an image"));
    }

    private void checkImage(Asset<FileRef> image) {
        Node node = inspection.node(Library.IMAGES, image.id());
        Loaded<Pixels> loaded = inspection.assets.image(image.value());
        List<Project.ImageSet> sets = project.imageSetsWith(image.id());
        boolean isListed = !sets.isEmpty() || project.meshRendererImageIds().contains(image.id());
        checkLoaded(node, loaded, isListed);
        Pixels pixels = loaded.content();
        if (pixels == null) {
            return;
        }
        for (Project.ImageSet set : sets) {
            if (pixels.width() != set.width() || pixels.height() != set.height()) {
                report(
                        Problem.Level.FATAL_IN_CONFETTI,
                        node,
                        "is " + pixels.width() + "x" + pixels.height()
                                + ", but Confetti needs every image of its list to be "
                                + Integer.toUnsignedString(set.width()) + "x" + Integer.toUnsignedString(set.height())
                                + "; resize it, or change the list's size");
            }
        }
        if (isListed && !image.value().isUprightInConfetti()) {
            report(
                    Problem.Level.WARNING_IN_CONFETTI,
                    node,
                    "is not named *.png, so Confetti shows it upside down, as the preview does; a PNG would be upright");
        }
    }

    private void checkLoaded(Node file, Loaded<?> loaded, boolean confettiLoadsIt) {
        if (!loaded.warning().isEmpty()) {
            report(Problem.Level.WARNING, file, loaded.warning());
        }
        if (loaded.content() == null) {
            Problem.Level level = confettiLoadsIt ? Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI : Problem.Level.WARNING;
            inspection.problems().add(unreadable(level, file, loaded));
        }
    }

    private void report(Problem.Level level, Node file, String predicate) {
        inspection.problems().add(about(level, file, predicate));
    }

    private static String quoted(Node path) {
        return JsonWriter.quote(String.valueOf(path.value()));
    }
}
