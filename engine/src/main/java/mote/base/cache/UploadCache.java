package mote.base.cache;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Caches what has been uploaded to the GPU by the content that they were made from, and deletes those that no recent
 * frame has used and nothing has pinned.
 */
public final class UploadCache<K, V> implements AutoCloseable {
    /** Long enough to span the pause of a looping effect. */
    public static final int IDLE_FRAMES = 600;

    /** Bounds memory while an edit makes new content every frame. */
    private static final int MAX_IDLE = 256;

    private static final class Upload<V> {
        final V object;
        final Set<Object> owners = Collections.newSetFromMap(new WeakHashMap<>());
        long lastFrame;

        Upload(V object) {
            this.object = object;
        }
    }

    private final Map<K, Upload<V>> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final Function<K, V> create;
    private final Consumer<V> delete;
    private final long idleFrames;
    private long frame;

    /** No upload that the last check found in use was last used before this frame. A check makes garbage. */
    private long oldestUse;

    public UploadCache(Function<K, V> create, Consumer<V> delete) {
        this(create, delete, IDLE_FRAMES);
    }

    public UploadCache(Function<K, V> create, Consumer<V> delete, long idleFrames) {
        this.idleFrames = idleFrames;
        this.create = create;
        this.delete = delete;
    }

    public V get(K content) {
        return use(content).object;
    }

    /** It does not count as a use. */
    public boolean contains(K content) {
        return leastRecentFirst.containsKey(content);
    }

    /** Uploads some content, and keeps it for as long as an owner is reachable. */
    public V pin(K content, Object owner) {
        Upload<V> upload = use(content);
        upload.owners.add(owner);
        return upload.object;
    }

    public void endFrame() {
        if (frame - oldestUse >= idleFrames || leastRecentFirst.size() > MAX_IDLE) {
            deleteIdle();
        }
        frame++;
    }

    @Override
    public void close() {
        leastRecentFirst.values().forEach(upload -> delete.accept(upload.object));
        leastRecentFirst.clear();
    }

    private void deleteIdle() {
        oldestUse = frame;
        for (Iterator<Upload<V>> uploads = leastRecentFirst.values().iterator(); uploads.hasNext(); ) {
            Upload<V> oldest = uploads.next();
            if (frame - oldest.lastFrame < (leastRecentFirst.size() > MAX_IDLE ? 2 : idleFrames)) {
                oldestUse = oldest.lastFrame;
                break;
            }
            if (oldest.owners.isEmpty()) {
                delete.accept(oldest.object);
                uploads.remove();
            }
        }
    }

    private Upload<V> use(K content) {
        Upload<V> upload = leastRecentFirst.get(content);
        if (upload == null) {
            upload = new Upload<>(create.apply(content));
            leastRecentFirst.put(content, upload);
        }
        upload.lastFrame = frame;
        return upload;
    }
}
