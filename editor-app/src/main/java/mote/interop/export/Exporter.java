package mote.interop.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.base.file.FileTransaction;
import mote.base.file.InputFiles;
import mote.base.file.SymbolicLinks;
import mote.model.asset.AssetLoader;
import mote.model.format.ProjectFormat;

/**
 * Writes one export. Its assets never replace a file, so the earlier export stays whole until the JSON takes its place.
 */
public final class Exporter {
    private final PreparedExport export;
    private final AssetLoader loader;
    private final InputFiles inputs;

    /** The loader reads the files that there was no room to keep in memory. */
    public Exporter(PreparedExport export, AssetLoader loader, InputFiles inputs) {
        this.export = export;
        this.loader = loader;
        this.inputs = inputs;
    }

    /**
     * Exports everything or nothing, and returns the export's files, the JSON last. It does not check that the effect
     * plays well; {@link PreparedExport#problems} does.
     *
     * @param assetPrefix put before each path, for a game whose working directory is not the JSON's folder
     */
    public List<Path> export(Path out, String assetPrefix) throws IOException {
        ProjectFormat format = new ProjectFormat(export.schema());

        Path json = Files.isSymbolicLink(out) ? SymbolicLinks.follow(out) : out;
        ExportAssetFolder folder = new ExportAssetFolder(json);
        inputs.requireNotAmong(out);
        new ExportOverwriteCheck(format, export, folder).requireAt(out);
        try (FileTransaction transaction = new FileTransaction()) {
            String prefix = assetPrefix.isEmpty() || assetPrefix.endsWith("/") ? assetPrefix : assetPrefix + "/";
            byte[] text = new ExportConverter(export, loader)
                    .convert((stem, extension, bytes) -> prefix + folder.add(stem, extension, bytes, transaction));
            transaction.write(out, text);
            transaction.commit();
        }
        folder.removeStale(inputs);
        return Stream.concat(folder.files().stream(), Stream.of(out)).toList();
    }
}
