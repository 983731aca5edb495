package mote.kernel.live;

import mote.spi.Moment;
import mote.spi.Setup;

/** Knows which properties are bound. The setups that the engine plays with implement it. */
public interface PropertyClaims {
    int UNBOUND = -1;

    /** For a setup that knows no parameters. */
    PropertyClaims NONE = new PropertyClaims() {
        @Override
        public int claim(Object owner, String key) {
            return UNBOUND;
        }

        @Override
        public void compileIn(Object owner) {}
    };

    static PropertyClaims of(Setup setup) {
        return setup instanceof PropertyClaims claims ? claims : NONE;
    }

    /**
     * Returns the handle with which {@link Moment#parameter} reads a property, or {@link #UNBOUND}.
     *
     * @param owner the very record that holds it, or the list if the key is an index
     */
    int claim(Object owner, String key);

    /** Declares that a record's values are read while compiling, whatever is claimed of it elsewhere. */
    void compileIn(Object owner);
}
