package mote.interop.importer.cocos;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.SourceFiles;

/** Finds an effect's texture: in a file beside it, as both engines prefer, or embedded in it. */
final class DesignerTexture {
    private static final int GZIP_START = 0x1F;
    private static final int ZLIB_START = 0x78;

    private DesignerTexture() {}

    static Texture read(Fields fields, SourceFiles files, Losses losses) {
        String path = fields.text("texturefilename", "");
        String embedded = fields.text("textureimagedata", "");
        String name = path.isBlank() ? "texture" : SourceFiles.nameIn(path);
        Optional<Path> file = files.findBeside(path);
        if (file.isPresent()) {
            return Texture.read(file.get(), files, losses);
        } else if (embedded.isBlank()) {
            return Texture.standIn(name, "is neither beside the effect nor embedded in it", losses);
        }
        try {
            return Texture.of(
                    name, files.decodeImage(unpacked(Base64.getMimeDecoder().decode(embedded))));
        } catch (IOException | IllegalArgumentException _) {
            return Texture.standIn(
                    name, "is not beside the effect, and the copy embedded in it is damaged or too large", losses);
        }
    }

    private static byte[] unpacked(byte[] bytes) throws IOException {
        InputStream packed = new ByteArrayInputStream(bytes);
        try (InputStream in = switch (bytes.length == 0 ? 0 : bytes[0]) {
            case GZIP_START -> new GZIPInputStream(packed);
            case ZLIB_START -> new InflaterInputStream(packed);
            default -> packed;
        }) {
            byte[] image = in.readNBytes(ImportLimits.MAX_BYTES);
            if (in.read() >= 0) {
                throw new IOException("it is too large");
            }
            return image;
        }
    }
}
