package mote.gl.device;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/** GL objects by the content that they were made from. One that no recent frame has used is deleted. */
public final class Uploads<K> implements AutoCloseable {
    /** Long enough to span the pause of a looping effect. */
    public static final int IDLE_FRAMES = 600;

    /** Bounds memory while an edit makes new content every frame. */
    private static final int MAXIMUM_IDLE = 256;

    private static final class Upload {
        final int id;
        long lastFrame;

        Upload(int id) {
            this.id = id;
        }
    }

    private final Map<K, Upload> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final ToIntFunction<K> create;
    private final IntConsumer delete;
    private long frame;

    public Uploads(ToIntFunction<K> create, IntConsumer delete) {
        this.create = create;
        this.delete = delete;
    }

    public int get(K content) {
        Upload upload = leastRecentFirst.computeIfAbsent(content, key -> new Upload(create.applyAsInt(key)));
        upload.lastFrame = frame;
        return upload.id;
    }

    public void endFrame() {
        for (Iterator<Upload> uploads = leastRecentFirst.values().iterator(); uploads.hasNext(); ) {
            Upload oldest = uploads.next();
            if (frame - oldest.lastFrame < (leastRecentFirst.size() > MAXIMUM_IDLE ? 2 : IDLE_FRAMES)) {
                break;
            }
            delete.accept(oldest.id);
            uploads.remove();
        }
        frame++;
    }

    @Override
    public void close() {
        leastRecentFirst.values().forEach(upload -> delete.accept(upload.id));
        leastRecentFirst.clear();
    }
}
