package mote.web;

import mote.api.PlayingEffect;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Import;

/**
 * The functions that JavaScript supplies, for the system that it is calling. None of them throws, or calls that system.
 */
public final class Host {
    private static final String MODULE = "mote";

    private Host() {}

    /** Returns the nearest double to a decimal number, or NaN if it is none. */
    @Import(module = MODULE, name = "parseNumber")
    public static native double parseNumber(String text);

    /** Returns a time in milliseconds. */
    @Import(module = MODULE, name = "now")
    public static native double now();

    /** The next three pass on an event to the game's listeners. */
    @Import(module = MODULE, name = "marker")
    static native void marker(PlayingEffect effect, String name, @Nullable String sound, float x, float y, float z);

    @Import(module = MODULE, name = "particleEvent")
    static native void particleEvent(
            PlayingEffect effect,
            boolean isDeath,
            String emitter,
            float x,
            float y,
            float z,
            float velocityX,
            float velocityY,
            float velocityZ);

    @Import(module = MODULE, name = "finish")
    static native void finish(PlayingEffect effect);

    /** Calls the game's {@link mote.api.Colliders}. */
    @Import(module = MODULE, name = "sweep")
    static native float sweep(float x, float y, float z, float moveX, float moveY, float moveZ, float radius);

    /** Calls the game's {@link mote.api.SurfaceMesh.Vertices}. */
    @Import(module = MODULE, name = "findVertex")
    static native void findVertex(Object surfaceKey, int vertex);

    /** Returns a component of the normal or the position that the last of those two calls found. */
    @Import(module = MODULE, name = "result")
    static native float result(int component);

    @Import(module = MODULE, name = "isVisible")
    static native boolean isVisible(float minX, float minY, float minZ, float maxX, float maxY, float maxZ);

    /** At the address lie 17 arrays of floats: position, velocity, rotation, scale and colour, lane by lane. */
    @Import(module = MODULE, name = "particles")
    static native void particles(PlayingEffect effect, String emitter, int count, int address);
}
