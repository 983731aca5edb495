package mote.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.api.EffectException;
import mote.api.EffectLibrary;

/** An exported file with its images and models. It holds nothing on the GPU, so any thread may load one. */
public final class EffectAsset {
    private final FileHandle file;

    /** The files that the last load asked for, as they were just before it read them. */
    private final List<FileVersion> versions = new ArrayList<>();

    /** The newest version that has each effect, since a game goes on playing one that an export has renamed. */
    private final Map<String, EffectLibrary> libraryByEffect = new HashMap<>();

    private EffectLibrary library;

    private record FileVersion(FileHandle file, long modified, long length) {
        FileVersion(FileHandle file) {
            this(file, file.lastModified(), file.length());
        }
    }

    /** @throws GdxRuntimeException if it cannot be played, with the place and the cause of each error */
    public EffectAsset(FileHandle file) {
        this.file = file;
        library = load();
    }

    /** Returns the newest version. */
    public EffectLibrary library() {
        return library;
    }

    EffectLibrary libraryOf(String effect) {
        return libraryByEffect.getOrDefault(effect, library);
    }

    /** A version that cannot be played is logged once, and the last good one stays. */
    void reloadIfChanged() {
        if (!versions.stream().allMatch(version -> version.equals(new FileVersion(version.file)))) {
            try {
                library = load();
            } catch (GdxRuntimeException e) {
                Gdx.app.error("Mote", e.getMessage());
            }
        }
    }

    private EffectLibrary load() {
        versions.clear();
        try {
            EffectLibrary loaded = EffectLibrary.load(file.path(), this::read, EffectAsset::decode);
            if (loaded.effects().isEmpty()) {
                throw new GdxRuntimeException(file.path() + ": error: it has no effect");
            }
            loaded.warnings().forEach(warning -> Gdx.app.log("Mote", warning));
            loaded.effects().forEach(effect -> libraryByEffect.put(effect, loaded));
            return loaded;
        } catch (EffectException e) {
            throw new GdxRuntimeException(e.getMessage(), e);
        }
    }

    /** Steps from the effect's own handle, which may be of a class that a game's resolver has made. */
    private byte[] read(String path) {
        FileHandle folder = file.parent();
        String prefix = file.path().substring(0, file.path().lastIndexOf('/') + 1);
        while (!path.startsWith(prefix)) {
            folder = folder.parent();
            prefix = prefix.substring(0, prefix.lastIndexOf('/', prefix.length() - 2) + 1);
        }
        FileHandle found = path.equals(file.path()) ? file : folder.child(path.substring(prefix.length()));
        versions.add(new FileVersion(found));
        return found.readBytes();
    }

    private static byte[] decode(byte[] png) {
        Pixmap pixmap = new Pixmap(png, 0, png.length);
        byte[] pixels = new byte[pixmap.getPixels().capacity()];
        pixmap.getPixels().get(pixels);
        pixmap.dispose();
        return pixels;
    }
}
