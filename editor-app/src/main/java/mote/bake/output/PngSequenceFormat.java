package mote.bake.output;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import mote.bake.BakeSettings;
import mote.bake.BakeTiming;
import mote.bake.BakedFrames;
import mote.bake.ProgressListener;
import mote.base.file.FileTransaction;

/** A PNG for each frame, numbered from 0, in a folder with their description. */
public record PngSequenceFormat() implements OutputFormat {

    @Override
    public void requireReplaceable(OutputDestination destination, BakeSettings settings) throws IOException {
        requireReplaceable(
                destination, Objects.requireNonNullElse(settings.timing().frameCount(), 1));
    }

    private static void requireReplaceable(OutputDestination destination, int frames) throws IOException {
        FlipbookDescriptionLocator description = FlipbookDescriptionLocator.ofSequence(destination.path());
        Set<String> unsigned = description.unsignedImages();
        for (int frame = 0; frame < frames; frame++) {
            destination.requireReplaceable(destination.path().resolve(nameOf(frame)), unsigned);
        }
        destination.requireWritable(description.path());
    }

    @Override
    public List<Path> write(BakedFrames baked, OutputDestination destination, ProgressListener progress)
            throws IOException {
        int frames = baked.frames().size();
        requireReplaceable(destination, frames);
        FlipbookDescriptionLocator description = FlipbookDescriptionLocator.ofSequence(destination.path());
        List<Path> files = new ArrayList<>();
        try (FileTransaction transaction = new FileTransaction()) {
            for (BakedFrames.Frame frame : baked.frames()) {
                files.add(destination.path().resolve(nameOf(files.size())));
                transaction.write(
                        files.getLast(),
                        PngFrameWriter.encode(frame.image(), baked.settings().alphaMode()));
                progress.onProgress("Encoding", (double) files.size() / frames);
            }
            files.add(description.path());
            transaction.write(description.path(), FlipbookDescription.of(baked).getBytes(StandardCharsets.UTF_8));
            transaction.commit();
        }
        removeSurplus(destination, frames, description.unsignedImages());
        return files;
    }

    static String nameOf(int frame) {
        return String.format(Locale.ROOT, "frame_%04d.png", frame);
    }

    /** A game would import the end of an earlier, longer bake as part of this one. */
    private static void removeSurplus(OutputDestination destination, int frames, Set<String> unsigned)
            throws IOException {
        for (int frame = frames; frame < BakeTiming.MAX_FRAMES; frame++) {
            Path file = destination.path().resolve(nameOf(frame));
            if (Files.isRegularFile(file)
                    && Files.size(file) > 0
                    && OutputDestination.isOwn(file, unsigned)
                    && !destination.inputs().contains(file)) {
                Files.delete(file);
            }
        }
    }
}
