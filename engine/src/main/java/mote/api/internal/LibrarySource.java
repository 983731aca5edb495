package mote.api.internal;

import java.util.Optional;
import mote.api.EffectException;
import mote.api.EffectLibrary;

/** Where a library came from, as it was at the time. */
public interface LibrarySource {
    /** Returns a value that is equal for all loads of one file. */
    Object origin();

    /** Loads the library again if any of its files is no longer as it was. */
    Optional<EffectLibrary> reloadIfChanged() throws EffectException;

    /** A source that cannot change, such as a jar. */
    record Fixed(Object origin) implements LibrarySource {
        @Override
        public Optional<EffectLibrary> reloadIfChanged() {
            return Optional.empty();
        }
    }
}
