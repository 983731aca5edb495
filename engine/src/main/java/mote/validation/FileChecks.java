package mote.validation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.ModelMaterial;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** Checks that files can be read, are the intended files, and suit Confetti's lists. */
final class FileChecks {
    private final ValidationContext context;
    private final Project project;

    FileChecks(ValidationContext context) {
        this.context = context;
        project = context.project;
    }

    void run() {
        Asset.byId(project.assets().images()).values().forEach(this::checkImage);
        for (Asset<FileRef> model : Asset.byId(project.assets().models()).values()) {
            checkLoaded(
                    context.node(AssetLibrary.MODELS, model.id()),
                    context.assets.model(model.value()),
                    project.meshRendererModelIds().contains(model.id()));
        }
        for (Asset<FileRef> sound : Asset.byId(project.assets().sounds()).values()) {
            if (context.assets.sounds().containsKey(sound.value().path())) {
                checkLoaded(context.node(AssetLibrary.SOUNDS, sound.id()), context.assets.sound(sound.value()), false);
            }
        }
        for (Asset<Emitter> emitter : context.emitters()) {
            missingModelTexture(
                            Problem.Level.WARNING,
                            context.node(AssetLibrary.EMITTERS, emitter.id()),
                            project,
                            context.assets)
                    .ifPresent(context.problems()::add);
        }
    }

    /** Returns the problem of an image or a model that could not be read. */
    static Problem unreadable(Problem.Level level, Node file, LoadResult<?> loaded) {
        String advice = loaded.overBudget()
                ? "allow more with JAVA_TOOL_OPTIONS=-Xmx8g"
                : loaded.isFound() ? "replace the file" : "put the file there, or change the path";
        Node path = file.child("path").orElseThrow();
        return new Problem(
                level, path.address(), "cannot read " + quoted(path) + ": " + loaded.failure() + "; " + advice);
    }

    /** Returns a problem whose message is the path of an image or a model, followed by a predicate. */
    static Problem about(Problem.Level level, Node file, String predicate) {
        Node path = file.child("path").orElseThrow();
        return new Problem(level, path.address(), quoted(path) + " " + predicate);
    }

    /** Returns the problem of an emitter whose model lacks a texture, if it does. */
    static Optional<Problem> missingModelTexture(
            Problem.Level level, Node emitter, Project project, LoadedAssets assets) {
        Asset<?> asset = (Asset<?>) Objects.requireNonNull(emitter.value());
        return ModelMaterial.usedBy((Emitter) asset.value(), project, assets)
                .filter(material ->
                        !material.failure().isEmpty() && (material.needsTextures() || level != Problem.Level.ERROR))
                .map(material -> new Problem(
                        level,
                        emitter.find(JsonPath.parse("renderConfiguration/configurationData/modelId"))
                                .orElseThrow()
                                .address(),
                        material.failure() + "; put it beside the model, or give the mesh an image"));
    }

    private void checkImage(Asset<FileRef> image) {
        Node node = context.node(AssetLibrary.IMAGES, image.id());
        LoadResult<RgbaImage> loaded = context.assets.image(image.value());
        List<Project.ImageSet> sets = project.imageSetsWith(image.id());
        boolean isListed = !sets.isEmpty() || project.meshRendererImageIds().contains(image.id());
        checkLoaded(node, loaded, isListed);
        RgbaImage pixels = loaded.content();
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

    private void checkLoaded(Node file, LoadResult<?> loaded, boolean confettiLoadsIt) {
        if (!loaded.warning().isEmpty()) {
            report(Problem.Level.WARNING, file, loaded.warning());
        }
        if (loaded.content() == null) {
            Problem.Level level = confettiLoadsIt ? Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI : Problem.Level.WARNING;
            context.problems().add(unreadable(level, file, loaded));
        }
    }

    private void report(Problem.Level level, Node file, String predicate) {
        context.problems().add(about(level, file, predicate));
    }

    private static String quoted(Node path) {
        return JsonWriter.quote(String.valueOf(path.value()));
    }
}
