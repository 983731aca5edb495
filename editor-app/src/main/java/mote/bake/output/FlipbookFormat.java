package mote.bake.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.bake.BakePass;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.bake.BitDepth;
import mote.bake.EncodedFrame;
import mote.bake.ProgressListener;
import mote.base.file.FileTransaction;
import mote.base.json.Json;
import mote.interop.image.PngWriter;
import org.jspecify.annotations.Nullable;

/**
 * A flipbook: all frames in one PNG or, if they are half floats, one EXR. Each pass is another image with the same
 * layout.
 *
 * @param grid null for one that fits the frames
 * @param padding empty pixels on every side of each frame
 * @param packs whether the frames are trimmed and packed, and so have no grid
 * @param engines those to write descriptions for
 */
public record FlipbookFormat(@Nullable SheetGrid grid, int padding, boolean packs, List<TargetEngine> engines)
        implements OutputFormat {
    /** How far into a description its signature may be. */
    private static final int SIGNATURE_BYTES = 1024;

    /** Throws {@link BakeOptionsException} if the sheet would be too large. */
    public SheetLayout layOut(BakedFrames baked) {
        SheetLayout layout = packs
                ? FramePacker.pack(baked, padding)
                : SheetLayout.of(
                        baked,
                        grid != null
                                ? grid
                                : SheetGrid.holding(
                                        baked.framesPerDirection(),
                                        baked.settings().directions()),
                        padding);
        SheetLayout.requireLoadable(layout.width(), layout.height());
        return layout;
    }

    @Override
    public void requireReplaceable(OutputDestination destination, BakeSettings settings) throws IOException {
        Path file = destination.path();
        FlipbookDescriptionLocator description = FlipbookDescriptionLocator.ofSheet(file);
        destination.requireReplaceable(file, description.unsignedImages());
        destination.requireWritable(description.path());
        for (BakePass pass : settings.passes().all()) {
            destination.requireReplaceable(passFile(file, pass), Set.of());
            if (FlipbookDescriptionLocator.describes(passFile(file, pass))) {
                throw OutputDestination.refusal(
                        passFile(file, pass), "it is a baked sheet; choose another name, or delete it");
            }
        }
        if (engines.contains(TargetEngine.LIBGDX) && !nameOf(file).matches("[^:\\s][^:\\r\\n]*")) {
            throw OutputDestination.refusal(
                    file, "a libGDX atlas cannot hold its name; leave out colons and leading spaces");
        }
        for (Map.Entry<Path, EngineDescription> entry :
                engineFiles(file, settings).entrySet()) {
            destination.requireWritable(entry.getKey());
            if (engines.stream().noneMatch(TargetEngine::drawsSprites)) {
                throw OutputDestination.refusal(
                        file,
                        "it was baked for a 2D engine, whose " + nameOf(entry.getKey())
                                + " would show it with the wrong alpha; name that engine again, or delete that file");
            }
            if (!OutputDestination.isMissingOrEmpty(entry.getKey()) && !isSigned(entry.getKey(), entry.getValue())) {
                throw OutputDestination.refusal(
                        entry.getKey(),
                        "it would replace a file that Mote did not write; choose another name, or delete it");
            }
        }
    }

    @Override
    public List<Path> write(BakedFrames baked, OutputDestination destination, ProgressListener progress)
            throws IOException {
        BakeSettings settings = baked.settings();
        Path file = destination.path();
        Sheet sheet = new Sheet(nameOf(file), baked, layOut(baked));
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        progress.onProgress("Encoding", 0);
        contents.put(file, encodeColor(sheet));
        for (BakePass pass : settings.passes().all()) {
            progress.onProgress(
                    "Encoding", contents.size() / (settings.passes().all().size() + 1.0));
            contents.put(passFile(file, pass), encodePass(sheet, pass));
        }
        progress.onProgress("Encoding", 1);
        requireReplaceable(destination, settings);
        List<Path> stale = stalePasses(file, settings);
        contents.put(
                FlipbookDescriptionLocator.ofSheet(file).path(),
                FlipbookDescription.of(sheet).getBytes(StandardCharsets.UTF_8));
        engineFiles(file, settings)
                .forEach((path, description) ->
                        contents.put(path, description.print(sheet).getBytes(StandardCharsets.UTF_8)));
        try (FileTransaction transaction = new FileTransaction()) {
            for (Map.Entry<Path, byte[]> entry : contents.entrySet()) {
                transaction.write(entry.getKey(), entry.getValue());
            }
            transaction.commit();
        }
        for (Path pass : stale) {
            Files.deleteIfExists(pass);
        }
        return List.copyOf(contents.keySet());
    }

    /**
     * Returns the passes of an earlier bake of this sheet that this one does not make, and that would not line up with
     * it.
     */
    private static List<Path> stalePasses(Path sheet, BakeSettings settings) throws IOException {
        Json.Members earlier = Json.Members.of(
                FlipbookDescriptionLocator.ofSheet(sheet).earlier().get("passes"));
        List<Path> stale = new ArrayList<>();
        for (BakePass pass : BakePass.values()) {
            if (earlier.get(pass.key()) != null
                    && !settings.passes().all().contains(pass)
                    && OutputDestination.isOwn(passFile(sheet, pass), Set.of())) {
                stale.add(passFile(sheet, pass));
            }
        }
        return stale;
    }

    /** Those that were asked for, and those of an earlier bake of this PNG, which would cut the new one wrongly. */
    private Map<Path, EngineDescription> engineFiles(Path sheet, BakeSettings settings) throws IOException {
        Map<Path, EngineDescription> files = new LinkedHashMap<>();
        for (TargetEngine engine : TargetEngine.values()) {
            EngineDescription description = engine.description().orElse(null);
            if (description != null && settings.depth() != BitDepth.HALF_FLOAT) {
                Path file = sheet.resolveSibling(nameOf(sheet).replaceFirst("\\.[^.]*$", description.ending()));
                if (engines.contains(engine) || isSigned(file, description)) {
                    files.put(file, description);
                }
            }
        }
        return files;
    }

    /** Git may have changed its line endings. */
    private static boolean isSigned(Path file, EngineDescription description) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.UTF_8)
                    .replace("\r", "")
                    .contains(description.signature());
        }
    }

    private static byte[] encodeColor(Sheet sheet) throws IOException {
        BakeSettings settings = sheet.settings();
        EncodedFrame image = sheet.layout()
                .assemble(
                        sheet.baked().frames().stream()
                                .map(BakedFrames.Frame::image)
                                .toList(),
                        EncodedFrame.blank(settings.alphaMode(), settings.depth()));
        return settings.depth() == BitDepth.HALF_FLOAT
                ? ExrWriter.encode(image)
                : PngFrameWriter.encode(image, settings.alphaMode());
    }

    private static byte[] encodePass(Sheet sheet, BakePass pass) throws IOException {
        BitDepth depth = sheet.settings().depth();
        EncodedFrame image = sheet.layout()
                .assemble(
                        sheet.baked().frames().stream()
                                .map(frame -> frame.pass(pass))
                                .toList(),
                        pass.blank(depth));
        return depth == BitDepth.HALF_FLOAT
                ? ExrWriter.encode(image)
                : PngFrameWriter.encode(
                        image, pass == BakePass.EMISSIVE ? PngWriter.ColorTag.SRGB : PngWriter.ColorTag.LINEAR_DATA);
    }

    private static Path passFile(Path sheet, BakePass pass) {
        return sheet.resolveSibling(Sheet.passName(nameOf(sheet), pass));
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
