package mote.web;

import mote.api.Bounds;
import mote.api.PlayingEffect;
import mote.api.SurfaceMesh;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Export;

/** The methods of {@link PlayingEffect}. */
public final class EffectExports {
    private static final float[] MATRIX = new float[16];

    private EffectExports() {}

    @Export(name = "moveTo")
    public static void moveTo(PlayingEffect effect, float x, float y, float z) {
        effect.moveTo(x, y, z);
    }

    @Export(name = "turnTo")
    public static void turnTo(PlayingEffect effect, float x, float y, float z, float w) {
        effect.turnTo(x, y, z, w);
    }

    @Export(name = "scaleEvenly")
    public static void scaleEvenly(PlayingEffect effect, float size) {
        effect.scaleTo(size);
    }

    @Export(name = "scaleTo")
    public static void scaleTo(PlayingEffect effect, float x, float y, float z) {
        effect.scaleTo(x, y, z);
    }

    @Export(name = "teleportTo")
    public static void teleportTo(PlayingEffect effect, float x, float y, float z) {
        effect.teleportTo(x, y, z);
    }

    @Export(name = "setSeed")
    public static void setSeed(PlayingEffect effect, long seed) {
        effect.setSeed(seed);
    }

    @Export(name = "setSpeed")
    public static void setSpeed(PlayingEffect effect, float speed) {
        effect.setSpeed(speed);
    }

    @Export(name = "setPaused")
    public static void setPaused(PlayingEffect effect, boolean paused) {
        effect.setPaused(paused);
    }

    @Export(name = "setTint")
    public static void setTint(PlayingEffect effect, float red, float green, float blue, float alpha) {
        effect.setTint(red, green, blue, alpha);
    }

    @Export(name = "setQuality")
    public static void setQuality(PlayingEffect effect, float fraction) {
        effect.setQuality(fraction);
    }

    @Export(name = "setVisible")
    public static void setVisible(PlayingEffect effect, boolean visible) {
        effect.setVisible(visible);
    }

    @Export(name = "setSleepWhenHidden")
    public static void setSleepWhenHidden(PlayingEffect effect, boolean sleeps) {
        effect.setSleepWhenHidden(sleeps);
    }

    @Export(name = "setPriority")
    public static void setPriority(PlayingEffect effect, float priority) {
        effect.setPriority(priority);
    }

    @Export(name = "setLayers")
    public static void setLayers(PlayingEffect effect, int layerMask) {
        effect.setLayers(layerMask);
    }

    @Export(name = "trigger")
    public static void trigger(PlayingEffect effect, String name) {
        effect.trigger(name);
    }

    @Export(name = "stop")
    public static void stop(PlayingEffect effect) {
        effect.stop();
    }

    @Export(name = "kill")
    public static void kill(PlayingEffect effect) {
        effect.kill();
    }

    @Export(name = "restart")
    public static void restart(PlayingEffect effect) {
        effect.restart();
    }

    @Export(name = "seek")
    public static void seek(PlayingEffect effect, double seconds) {
        effect.seek(seconds);
    }

    @Export(name = "time")
    public static double time(PlayingEffect effect) {
        return effect.time();
    }

    @Export(name = "particleCount")
    public static int particleCount(PlayingEffect effect) {
        return effect.particleCount();
    }

    @Export(name = "isFinished")
    public static boolean isFinished(PlayingEffect effect) {
        return effect.isFinished();
    }

    /** The matrix is in the transfer buffer. */
    @Export(name = "setTransform")
    public static void setTransform(PlayingEffect effect) {
        effect.setTransform(Transfer.readFloats(0, MATRIX));
    }

    @Export(name = "sockets")
    public static String sockets(PlayingEffect effect) {
        return Transfer.toJson(effect.sockets());
    }

    /** The matrix is in the transfer buffer. */
    @Export(name = "setSocket")
    public static void setSocket(PlayingEffect effect, String name) {
        effect.setSocket(name, Transfer.readFloats(0, MATRIX));
    }

    /** Returns the object by which JavaScript is asked for a mesh's vertices. The mesh keeps it alive. */
    @Export(name = "newSurfaceKey")
    public static Object newSurfaceKey() {
        return new Object();
    }

    /** The indices are in the transfer buffer. */
    @Export(name = "newSurface")
    public static SurfaceMesh newSurface(Object key, int indices) {
        return SurfaceMesh.of(Transfer.readInts(indices), (vertex, out) -> {
            Host.findVertex(key, vertex);
            for (int component = 0; component < 3; component++) {
                out[component] = Host.result(component);
            }
        });
    }

    @Export(name = "setSurface")
    public static void setSurface(PlayingEffect effect, @Nullable SurfaceMesh mesh) {
        effect.setSurface(mesh);
    }

    @Export(name = "reportFinish")
    public static void reportFinish(PlayingEffect effect) {
        effect.onFinish(finished -> Host.finish(finished));
    }

    /** Writes the two corners to the transfer buffer, or nothing. */
    @Export(name = "copyBounds")
    public static int copyBounds(PlayingEffect effect) {
        Bounds box = effect.bounds().orElse(null);
        return box == null
                ? 0
                : Transfer.write(
                        box.min().x(),
                        box.min().y(),
                        box.min().z(),
                        box.max().x(),
                        box.max().y(),
                        box.max().z());
    }
}
