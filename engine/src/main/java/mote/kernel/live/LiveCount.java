package mote.kernel.live;

import mote.spi.Moment;
import mote.spi.Setup;

/** A count that may be bound to parameters. It is unsigned, as in the record. */
public record LiveCount(int handle, int constant) {
    public static LiveCount of(Setup setup, Record owner, String key, int value) {
        return new LiveCount(PropertyClaims.of(setup).claim(owner, key), value);
    }

    public int get(Moment moment) {
        return handle == PropertyClaims.UNBOUND ? constant : (int) moment.parameter(handle, 0);
    }
}
