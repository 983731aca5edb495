package mote.validation;

import java.util.regex.Pattern;
import mote.base.problem.Problem;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Project;

/**
 * Checks that Confetti can read a file's images and models as they are. An export converts them, and needs none of
 * this.
 */
final class ConfettiFormatChecks {
    private static final int RGBA = 4;
    private static final Pattern UNSUPPORTED_IMAGE = Pattern.compile("(?i).*\\.(webp|tiff?)");
    private static final Pattern UNSUPPORTED_MODEL = Pattern.compile("(?i).*\\.(gltf|glb|fbx)");

    private final ValidationContext context;
    private final Project project;

    ConfettiFormatChecks(ValidationContext context) {
        this.context = context;
        project = context.project;
    }

    void run() {
        for (Asset<FileRef> image : Asset.byId(project.assets().images()).values()) {
            RgbaImage pixels = context.assets.image(image.value()).content();
            boolean isLayer = !project.imageSetsWith(image.id()).isEmpty();
            if (pixels != null && (isLayer || project.meshRendererImageIds().contains(image.id()))) {
                checkImage(image, pixels, isLayer);
            }
        }
        for (Asset<FileRef> model : Asset.byId(project.assets().models()).values()) {
            if (project.meshRendererModelIds().contains(model.id())
                    && UNSUPPORTED_MODEL.matcher(model.value().path()).matches()) {
                report(
                        Problem.Level.FATAL_IN_CONFETTI,
                        AssetLibrary.MODELS,
                        model,
                        "is not OBJ, which alone Confetti reads");
            }
        }
    }

    private void checkImage(Asset<FileRef> image, RgbaImage pixels, boolean isLayer) {
        int channels = pixels.sourceChannels();
        if (UNSUPPORTED_IMAGE.matcher(image.value().path()).matches()) {
            report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    AssetLibrary.IMAGES,
                    image,
                    "is of a kind that Confetti cannot read");
        } else if (isLayer && channels != RGBA) {
            report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    AssetLibrary.IMAGES,
                    image,
                    "is not RGBA, which gives garbage or a crash in Confetti");
        } else if (channels < 3 || (channels == 3 && pixels.width() % 4 != 0)) {
            report(
                    Problem.Level.WARNING_IN_CONFETTI,
                    AssetLibrary.IMAGES,
                    image,
                    "is grey, or RGB with a width that is no multiple of 4, which Confetti garbles");
        }
    }

    private void report(Problem.Level level, String list, Asset<FileRef> file, String predicate) {
        context.problems()
                .add(FileChecks.about(level, context.node(list, file.id()), predicate + "; an export converts it"));
    }
}
