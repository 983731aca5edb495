package mote.film.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import mote.asset.ImageCodec;
import mote.disk.AtomicFile;
import mote.film.Footage;
import mote.film.Progress;

/** A PNG for each frame, numbered from 0, in a folder with their description. */
public record Sequence() implements Medium {

    @Override
    public List<Path> write(Footage footage, Path folder, ImageCodec codec, Progress progress) throws IOException {
        List<byte[]> pngs = new ArrayList<>();
        for (Footage.Frame frame : footage.frames()) {
            pngs.add(Png.encode(frame.still(), footage.take().finish(), codec));
            progress.reach("Encoding", (double) pngs.size() / footage.frames().size());
        }
        Path description = Description.placeFor(folder.resolve("frames"));
        boolean again = Files.exists(description);
        List<Path> files = new ArrayList<>();
        for (byte[] png : pngs) {
            files.add(folder.resolve(nameOf(files.size())));
            AtomicFile.write(files.getLast(), png);
        }
        AtomicFile.write(description, Description.of(footage));
        files.add(description);
        // A game would import the end of an earlier, longer bake as part of this one.
        int stale = pngs.size();
        while (again && Files.deleteIfExists(folder.resolve(nameOf(stale)))) {
            stale++;
        }
        return files;
    }

    static String nameOf(int frame) {
        return String.format(Locale.ROOT, "frame_%04d.png", frame);
    }
}
