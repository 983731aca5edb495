package mote.interop.model;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mote.base.file.FileErrors;
import mote.base.json.JsonWriter;
import mote.model.asset.AssetFileReader;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/**
 * The file system as Assimp sees it while it reads one model. Going through Mote keeps the limits on size, keeps a
 * model from reaching a network share, and tells which files it depends on.
 */
final class AssimpFileSystem implements AutoCloseable {
    private final String modelName;
    private final ModelFileResolver folder;
    private final Map<String, byte[]> contents = new HashMap<>();
    private final Map<Long, ByteBuffer> open = new HashMap<>();
    private final AIFile template = AIFile.calloc();
    private final AIFileIO callbacks = AIFileIO.calloc();
    private long bytesLeft = AssetFileReader.MAX_MODEL_BYTES;
    private @Nullable String firstFailure;

    AssimpFileSystem(Path model, Consumer<Path> dependencies) throws IOException {
        modelName = "model"
                + String.valueOf(model.getFileName())
                        .replaceFirst("(?s).*\\.", ".")
                        .toLowerCase(Locale.ROOT);
        folder = new ModelFileResolver(model, dependencies);
        contents.put(modelName, AssetFileReader.read(model, AssetFileReader.MAX_MODEL_BYTES));
        template.ReadProc(this::read)
                .SeekProc(this::seek)
                .TellProc(file -> buffer(file).position())
                .FileSizeProc(file -> buffer(file).limit());
        callbacks.OpenProc((_, name, _) -> open(MemoryUtil.memUTF8(name))).CloseProc((_, file) -> {
            open.remove(file);
            MemoryUtil.nmemFree(file);
        });
    }

    /** What Assimp is to ask for. Only its extension matters. */
    String modelName() {
        return modelName;
    }

    AIFileIO callbacks() {
        return callbacks;
    }

    /** Why a file that the model needs could not be read, which Assimp's own message would not say. */
    Optional<String> failure() {
        return Optional.ofNullable(firstFailure);
    }

    @Override
    public void close() {
        Stream.of(
                        template.ReadProc(),
                        template.SeekProc(),
                        template.TellProc(),
                        template.FileSizeProc(),
                        callbacks.OpenProc(),
                        callbacks.CloseProc())
                .forEach(callback -> callback.free());
        template.free();
        callbacks.free();
    }

    private long open(String asked) {
        String name = asked.replaceFirst("^\\.[/\\\\]", "");
        try {
            if (!contents.containsKey(name)) {
                byte[] bytes = folder.read(name, AssetFileReader.MAX_MODEL_BYTES);
                bytesLeft -= bytes.length;
                if (bytesLeft < 0) {
                    throw new IOException(
                            "with the others it is larger than " + (AssetFileReader.MAX_MODEL_BYTES >> 20) + " MB");
                }
                contents.put(name, bytes);
            }
        } catch (IOException e) {
            if (firstFailure == null) {
                firstFailure = "it needs " + JsonWriter.quote(name) + " (" + FileErrors.explain(e) + ")";
            }
            return MemoryUtil.NULL;
        }
        long file = AIFile.malloc().set(template).address();
        open.put(file, ByteBuffer.wrap(Objects.requireNonNull(contents.get(name))));
        return file;
    }

    private long read(long file, long target, long size, long count) {
        ByteBuffer source = buffer(file);
        long items = size <= 0 ? 0 : Math.clamp(count, 0, source.remaining() / size);
        int bytes = (int) (items * size);
        if (bytes > 0) {
            MemoryUtil.memByteBuffer(target, bytes).put(source.slice(source.position(), bytes));
            source.position(source.position() + bytes);
        }
        return items;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer source = buffer(file);
        long position = offset
                + switch (origin) {
                    case Assimp.aiOrigin_CUR -> source.position();
                    case Assimp.aiOrigin_END -> source.limit();
                    default -> 0;
                };
        if (position < 0 || position > source.limit()) {
            return Assimp.aiReturn_FAILURE;
        }
        source.position((int) position);
        return Assimp.aiReturn_SUCCESS;
    }

    private ByteBuffer buffer(long file) {
        return Objects.requireNonNull(open.get(file));
    }
}
