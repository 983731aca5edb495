package mote.kernel.live;

import mote.kernel.glsl.EmitterShader;
import mote.spi.Moment;
import mote.spi.Setup;

/** A number that may be bound to parameters. Read it once for each call of a kernel. */
public record LiveNumber(int handle, float constant) {
    public static LiveNumber constant(float value) {
        return new LiveNumber(PropertyClaims.UNBOUND, value);
    }

    public static LiveNumber of(Setup setup, Record owner, String key, float value) {
        return new LiveNumber(PropertyClaims.of(setup).claim(owner, key), value);
    }

    public boolean isBound() {
        return handle != PropertyClaims.UNBOUND;
    }

    public float get(Moment moment) {
        return isBound() ? moment.parameter(handle, 0) : constant;
    }

    /** Returns it for code outside a kernel. */
    public float valueIn(EmitterShader.Providers values) {
        return isBound() ? values.parameter(handle, 0) : constant;
    }
}
