package mote.film.print;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import mote.disk.FileTransaction;
import mote.film.Footage;
import mote.film.Progress;
import mote.film.Timing;

/** A PNG for each frame, numbered from 0, in a folder with their description. */
public record Sequence() implements Medium {

    @Override
    public void requireReplaceable(Destination destination, int frames) throws IOException {
        DescriptionFile description = DescriptionFile.ofSequence(destination.path());
        Set<String> unsigned = description.unsignedPictures();
        for (int frame = 0; frame < frames; frame++) {
            destination.requireReplaceable(destination.path().resolve(nameOf(frame)), unsigned);
        }
        destination.requireWritable(description.path());
    }

    @Override
    public List<Path> write(Footage footage, Destination destination, Progress progress) throws IOException {
        int frames = footage.frames().size();
        requireReplaceable(destination, frames);
        DescriptionFile description = DescriptionFile.ofSequence(destination.path());
        List<Path> files = new ArrayList<>();
        try (FileTransaction transaction = new FileTransaction()) {
            for (Footage.Frame frame : footage.frames()) {
                files.add(destination.path().resolve(nameOf(files.size())));
                transaction.write(
                        files.getLast(),
                        Png.encode(frame.still(), footage.take().finish()));
                progress.reach("Encoding", (double) files.size() / frames);
            }
            files.add(description.path());
            transaction.write(description.path(), Description.of(footage).getBytes(StandardCharsets.UTF_8));
            transaction.commit();
        }
        removeSurplus(destination, frames, description.unsignedPictures());
        return files;
    }

    static String nameOf(int frame) {
        return String.format(Locale.ROOT, "frame_%04d.png", frame);
    }

    /** A game would import the end of an earlier, longer bake as part of this one. */
    private static void removeSurplus(Destination destination, int frames, Set<String> unsigned) throws IOException {
        for (int frame = frames; frame < Timing.MAX_FRAMES; frame++) {
            Path file = destination.path().resolve(nameOf(frame));
            if (Files.isRegularFile(file)
                    && Files.size(file) > 0
                    && Destination.isOwn(file, unsigned)
                    && !destination.inputs().contains(file)) {
                Files.delete(file);
            }
        }
    }
}
