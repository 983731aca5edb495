package mote.validation;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.asset.Loaded;
import mote.asset.Pixels;
import mote.asset.Triangles;
import mote.json.Address;
import mote.json.JsonPrinter;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;

/** Whether images and models can be read, and whether Confetti can read them as they are. */
final class FileChecks {
    private static final int RGBA = 4;

    private final Inspection inspection;
    private final Project project;

    FileChecks(Inspection inspection) {
        this.inspection = inspection;
        project = inspection.project;
    }

    void run() {
        for (Asset<FileRef> image : Asset.byId(project.assets().images()).values()) {
            Loaded<Pixels> loaded = inspection.assets.image(image.value());
            List<Project.ImageSet> sets = Stream.of(project.billboardRendererImages(), project.pathRendererImages())
                    .filter(Objects::nonNull)
                    .filter(set -> set.imageIds().contains(image.id()))
                    .toList();
            boolean forMeshes = project.meshRendererImageIds().contains(image.id());
            if (loaded.content() == null) {
                reportUnreadable(Library.IMAGES, image, loaded, forMeshes || !sets.isEmpty());
                continue;
            }
            for (Project.ImageSet set : sets) {
                checkLayer(image, loaded.content(), set);
            }
            if (forMeshes) {
                checkMeshImage(image, loaded.content());
            }
            if ((forMeshes || !sets.isEmpty()) && !image.value().isUprightInConfetti()) {
                report(
                        Problem.Level.WARNING_IN_CONFETTI,
                        image,
                        "is not named *.png, so Confetti shows it upside down, as the preview does; a PNG would be"
                                + " upright");
            }
        }
        for (Asset<FileRef> model : Asset.byId(project.assets().models()).values()) {
            Loaded<Triangles> loaded = inspection.assets.model(model.value());
            if (loaded.content() == null) {
                reportUnreadable(
                        Library.MODELS,
                        model,
                        loaded,
                        project.meshRendererModelIds().contains(model.id()));
            }
        }
    }

    private void reportUnreadable(String list, Asset<FileRef> asset, Loaded<?> loaded, boolean confettiLoadsIt) {
        inspection.reportAlways(
                confettiLoadsIt ? Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI : Problem.Level.WARNING,
                pathOf(list, asset),
                "cannot read " + JsonPrinter.quote(asset.value().path()) + ": " + loaded.failure()
                        + (loaded.file() == null ? "; put the file there, or change the path" : "; replace the file"));
    }

    private void checkLayer(Asset<FileRef> image, Pixels pixels, Project.ImageSet set) {
        if (pixels.width() != set.width() || pixels.height() != set.height()) {
            report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    image,
                    "is " + pixels.width() + "x" + pixels.height()
                            + ", but Confetti needs every image of its list to be "
                            + Integer.toUnsignedString(set.width()) + "x" + Integer.toUnsignedString(set.height())
                            + "; resize it, or change the list's size");
        }
        if (pixels.sourceChannels() != RGBA) {
            report(
                    Problem.Level.FATAL_IN_CONFETTI,
                    image,
                    "is not RGBA, which gives garbage or a crash in Confetti; save it as an 8-bit RGBA PNG");
        }
    }

    private void checkMeshImage(Asset<FileRef> image, Pixels pixels) {
        if (pixels.sourceChannels() < 3 || (pixels.sourceChannels() == 3 && pixels.width() % 4 != 0)) {
            report(
                    Problem.Level.WARNING_IN_CONFETTI,
                    image,
                    "is grey, or RGB with a width that is no multiple of 4, which Confetti garbles; save it as an"
                            + " 8-bit RGBA PNG");
        }
    }

    private void report(Problem.Level level, Asset<FileRef> image, String predicate) {
        inspection.reportAlways(
                level,
                pathOf(Library.IMAGES, image),
                JsonPrinter.quote(image.value().path()) + " " + predicate);
    }

    private Address pathOf(String list, Asset<FileRef> asset) {
        return inspection.node(list, asset.id()).child("path").orElseThrow().address();
    }
}
