package mote.render.pass;

import java.util.Objects;
import java.util.function.Consumer;
import mote.draw.ColorSpace;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.Viewport;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** The framebuffer that one list draws particles into: a game's, or one of Mote's own. */
public final class SceneTarget {
    final Resource.@Nullable Target target;
    final HostTarget properties;

    private final DrawListWriter writer;
    private final boolean copiesDepth;

    /** Whether the effect is made for blending in gamma space, and does not merely have to be drawn there. */
    private boolean isGammaByDesign;

    /** Null while there is no copy of the present depth. */
    private Resource.@Nullable Target depthCopy;

    private SceneTarget(
            DrawListWriter writer, Resource.@Nullable Target target, HostTarget properties, boolean copiesDepth) {
        this.writer = writer;
        this.target = target;
        this.properties = properties;
        this.copiesDepth = copiesDepth;
    }

    public static SceneTarget ofHost(DrawListWriter writer, HostTarget host, HostCapabilities capabilities) {
        return new SceneTarget(writer, null, host, capabilities.copiesDepth());
    }

    /** Returns one of half floats, which has not been cleared. Most frames have nothing opaque, and need no depth. */
    public static SceneTarget offscreen(
            DrawListWriter writer, String name, int width, int height, int samples, @Nullable PixelFormat depth) {
        return new SceneTarget(
                writer,
                writer.target(name, width, height, PixelFormat.RGBA16F, depth, samples),
                new HostTarget(new Viewport(0, 0, width, height), PixelFormat.RGBA16F, ColorSpace.LINEAR, depth),
                true);
    }

    public Viewport viewport() {
        return properties.viewport();
    }

    /**
     * Has particles that are made for gamma space drawn in it. A target that holds light must have floats, and is
     * converted there and back.
     */
    public void blendInGamma(Consumer<SceneTarget> particles) {
        SceneTarget gamma = new SceneTarget(
                writer,
                target,
                new HostTarget(viewport(), properties.color(), ColorSpace.GAMMA, properties.depth()),
                copiesDepth);
        gamma.isGammaByDesign = true;
        if (encodesGamma()) {
            particles.accept(gamma);
            return;
        }
        Resource.Target light = copyColor("light");
        screenPass("screen", "gamma", "ENCODE");
        writer.bind("light", light);
        particles.accept(gamma);
        Resource.Target blended = copyColor("blended");
        screenPass("screen", "gamma", "DECODE");
        writer.bind("light", light);
        writer.bind("blended", blended);
    }

    /** Fills one of Mote's own with a background, in exposed linear light. */
    public void clear(Vec3 light) {
        writer.add(new Command.Clear(Objects.requireNonNull(target), light.x(), light.y(), light.z(), 1));
    }

    /** Adds a draw call that covers its viewport. */
    public DrawCall screenPass(String vertex, String fragment, String... defines) {
        return writer.screenPass(vertex, fragment, target, viewport(), defines);
    }

    /** Returns a texture of the finished picture. */
    public Resource.Target resolve(String name) {
        return target != null && target.samples() == 0 ? target : copyColor(name);
    }

    /**
     * Whether alpha is the fraction of the background that still shows, rather than the fraction that is covered. A
     * half float is precise enough only near 0, and the last hundredth of a white background is a tenth of the way up
     * the sRGB curve.
     */
    boolean alphaIsTransmittance() {
        return target != null;
    }

    boolean hasDepth() {
        return properties.depth() != null;
    }

    boolean canCopyDepth() {
        return hasDepth() && copiesDepth;
    }

    boolean encodesGamma() {
        return properties.colorSpace() == ColorSpace.GAMMA;
    }

    /** Returns the {@code encoding} of {@code particle.glsl}. */
    int particleEncoding() {
        return isGammaByDesign ? 2 : encodesGamma() ? 1 : 0;
    }

    /** Whether sampling a copy of it gives sRGB values, and not light. */
    boolean copyIsEncoded() {
        return properties.colorSpace() != ColorSpace.LINEAR
                && !properties.color().isSrgb();
    }

    /** Returns what has been drawn so far, at one sample a pixel. */
    Resource.Target copyColor(String name) {
        return copy(aligned(name, properties.color(), null));
    }

    /** Returns the depth so far, from one sample of each pixel. */
    Resource.Target copyDepth() {
        if (depthCopy == null) {
            depthCopy = copy(aligned("depth", null, properties.depth()));
        }
        return depthCopy;
    }

    void onDepthWritten() {
        depthCopy = null;
    }

    /** Returns a target that holds the viewport at the same place, which a copy from multisampling needs. */
    Resource.Target aligned(String name, @Nullable PixelFormat color, @Nullable PixelFormat depth) {
        Viewport area = viewport();
        return writer.target(
                name, Math.max(area.x() + area.width(), 1), Math.max(area.y() + area.height(), 1), color, depth, 0);
    }

    private Resource.Target copy(Resource.Target to) {
        writer.copy(target, to, viewport());
        return to;
    }
}
