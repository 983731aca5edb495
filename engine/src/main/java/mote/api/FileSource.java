package mote.api;

import java.io.IOException;

/** A game's own file system: its archives, its asset manager, or just memory. */
@FunctionalInterface
public interface FileSource {
    /**
     * Returns a file's bytes. Any exception means that the file cannot be read, and its message is passed on.
     *
     * @param path the effect's path as it was given to {@link EffectLibrary#load(String, FileSource)}, or that of an
     *     image or a model, with forward slashes and already resolved: {@code ../art/flame.png} in
     *     {@code effects/torch.mote} is {@code art/flame.png}. An effect cannot ask for an absolute path, or for one
     *     above the first folder of its own.
     */
    byte[] read(String path) throws IOException;
}
