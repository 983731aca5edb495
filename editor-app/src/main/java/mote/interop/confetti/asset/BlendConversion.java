package mote.interop.confetti.asset;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.base.math.HueShift;
import mote.interop.confetti.analysis.JomlConversions;
import mote.model.project.BlendMode;
import mote.model.project.PostProcessing;
import mote.model.project.Project;
import mote.spi.Rgba;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Converts one blend mode's colours and texels so that Confetti, which has only alpha blending, shows something like
 * them.
 *
 * <p>Where the game has lens flare on, no channel may pass 2. Additive light is then written as the brightest safe
 * colour, with an opacity of 1 − e^−light: its layers combine just as light does under a tone curve that levels off
 * there. Otherwise it is written very bright and nearly transparent, which adds correctly.
 *
 * @param gain from authored light to Confetti's
 * @param capped whether it must stay below the brightness that flares
 * @param referenceColor the authored colour, times its opacity if additive, for which texels are right; null if they
 *     suit any
 * @param overdraw how many layers usually overlap, which whitens them
 * @param distortionOpacity above 0, the opacity of the pale sprite that stands in for a distortion
 * @param hueShift degrees by which colours and texels are turned first
 */
public record BlendConversion(
        BlendMode blend,
        float gain,
        boolean capped,
        @Nullable Rgba referenceColor,
        float overdraw,
        float distortionOpacity,
        float hueShift) {
    private static final float MAX_UNFLARED = 1.95f;
    private static final float ADDITIVE_OPACITY = 0.001f;
    private static final float DISTORTION_GRAY = 0.6f;
    /** The value of a distortion map that means no offset, as linear light. */
    private static final float NEUTRAL_DISTORTION = 0.214f;

    /** The most that a half float holds, rounded down. */
    private static final float MAX_HALF_FLOAT = 65_000;

    /** Confetti's exposure is a quarter, and its bloom makes up the rest of what its curve takes from mid tones. */
    private static final float GAIN = 4;

    /** Under the cap, alpha-blended mid tones are kept a little darker, to leave the highlights some room. */
    private static final float CAPPED_GAIN = 3;

    public static BlendConversion of(Project project, BlendMode blend, float hueShift) {
        PostProcessing postProcessing = project.look();
        // An artist who works with Confetti's own post-processing has seen its flares, and wants them.
        boolean capped = !project.target().flareIsOff() && !postProcessing.equals(PostProcessing.CONFETTI);
        return new BlendConversion(
                blend,
                Math.max(postProcessing.exposure(), 0) * (capped && blend != BlendMode.ADDITIVE ? CAPPED_GAIN : GAIN),
                capped,
                null,
                1,
                0,
                hueShift);
    }

    /**
     * Only light that the cap limits has texels that depend on its colour. Other conversions stay equal, and so share
     * their cells.
     */
    public BlendConversion tunedTo(Rgba light, float layers) {
        boolean isLimited = capped
                && distortionOpacity == 0
                && (blend == BlendMode.ADDITIVE
                        || (blend != BlendMode.MULTIPLY && peakOf(light) * gain > MAX_UNFLARED));
        return isLimited
                ? new BlendConversion(
                        blend, gain, true, shifted(light), blend == BlendMode.ADDITIVE ? layers : 1, 0, hueShift)
                : this;
    }

    /**
     * How many times wider to draw a streak of light. Under the cap it has no bloom to make it look as large as it did.
     */
    public float widthFactor() {
        return referenceColor == null
                ? 1
                : (float) Math.clamp(1 + 0.4 * StrictMath.log(peakOf(referenceColor) * gain / MAX_UNFLARED), 1, 2);
    }

    /** Compensates for a texture that was divided by {@code headroom} to fit its bytes. */
    public BlendConversion brighter(float headroom) {
        return new BlendConversion(
                blend, gain * headroom, capped, referenceColor, overdraw, distortionOpacity, hueShift);
    }

    /** The distortion is the emitter's, as a fraction of the frame. */
    public BlendConversion forDistortion(float distortion) {
        return new BlendConversion(
                BlendMode.ALPHA, gain, capped, referenceColor, overdraw, Math.min(Math.abs(distortion), 0.05f), 0);
    }

    public Rgba color(Rgba unshifted) {
        Rgba authored = shifted(unshifted);
        Vector3f light = new Vector3f(authored.r(), authored.g(), authored.b()).max(new Vector3f());
        float alpha = blend == BlendMode.OPAQUE ? (authored.a() < 0.5f ? 0 : 1) : FloatMath.saturate(authored.a());
        float peak = light.get(light.maxComponent());
        if (distortionOpacity > 0) {
            return rounded(new Vector3f(DISTORTION_GRAY), alpha * distortionOpacity);
        } else if (blend == BlendMode.MULTIPLY) {
            return rounded(new Vector3f(), alpha * (1 - FloatMath.saturate(luminance(light))));
        } else if (!capped) {
            float thinning = blend == BlendMode.ADDITIVE ? ADDITIVE_OPACITY : 1;
            return rounded(light.mul(Math.min(gain / thinning, MAX_HALF_FLOAT / peak)), alpha * thinning);
        } else if (blend == BlendMode.ADDITIVE) {
            return rounded(hue(light, alpha * overdraw).mul(MAX_UNFLARED), saturation(peak * alpha));
        }
        return rounded(hue(light, 1).mul(MAX_UNFLARED * saturation(peak)), alpha);
    }

    /** Converts in place a texel of linear light and straight alpha, with no channel above 1. */
    void convertTexel(float[] rgba) {
        HueShift.apply(rgba, hueShift);
        float peak = Math.max(rgba[0], Math.max(rgba[1], rgba[2]));
        switch (blend) {
            case MULTIPLY, ADDITIVE -> {}
            case ALPHA -> {
                if (distortionOpacity > 0) {
                    rgba[3] *= FloatMath.saturate(
                            2 * FloatMath.length(rgba[0] - NEUTRAL_DISTORTION, rgba[1] - NEUTRAL_DISTORTION, 0));
                    Arrays.fill(rgba, 0, 3, 1);
                }
            }
            case OPAQUE -> rgba[3] = rgba[3] < 0.5f ? 0 : 1;
            case PREMULTIPLIED -> {
                rgba[3] = Math.max(rgba[3], peak);
                scale(rgba, new Vector3f(1), rgba[3]);
            }
        }
        if (referenceColor != null && peak * rgba[3] > 0) {
            brightenCore(rgba, referenceColor);
        }
    }

    /** Bright light widens its texture's core, and only the core runs to white. */
    private void brightenCore(float[] rgba, Rgba color) {
        Vector3f light = new Vector3f(color.r(), color.g(), color.b()).max(new Vector3f());
        float peak = Math.max(rgba[0], Math.max(rgba[1], rgba[2]));
        float full = Math.max(peakOf(color), 1e-3f);
        float strength = blend == BlendMode.ADDITIVE ? peak * rgba[3] : peak;
        float level = saturation(full * strength) / saturation(full);
        Vector3f core = hue(light, overdraw).max(new Vector3f(1e-4f));
        Vector3f shift =
                hue(light, overdraw * strength).max(new Vector3f(1e-4f)).div(core);
        if (blend == BlendMode.ADDITIVE) {
            scale(rgba, shift, peak);
            rgba[3] = level;
        } else {
            scale(rgba, shift.mul(level), peak);
        }
    }

    private Rgba shifted(Rgba color) {
        float[] rgb = {color.r(), color.g(), color.b()};
        HueShift.apply(rgb, hueShift);
        return new Rgba(rgb[0], rgb[1], rgb[2], color.a());
    }

    private static float peakOf(Rgba color) {
        return Math.max(color.r(), Math.max(color.g(), color.b()));
    }

    private float saturation(float light) {
        return 1 - FloatMath.exp(-gain * light / MAX_UNFLARED);
    }

    /** The colour scaled to a peak of 1. Past white it desaturates, as under the natural tone mapper. */
    private Vector3f hue(Vector3f light, float factor) {
        float peak = light.get(light.maxComponent());
        Vector3f hue = peak > 0 ? light.div(peak, new Vector3f()) : new Vector3f();
        // Only half as fast, as a pale colour that cannot also be bright looks muddy.
        float exposed = FloatMath.sqrt(peak * factor * gain / CAPPED_GAIN);
        for (int component = 0; component < 3 && exposed > 1; component++) {
            hue.setComponent(
                    component,
                    1 - FloatMath.pow(Math.max(1 - hue.get(component), 0) * (0.98f + 0.02f / exposed), exposed));
        }
        return hue;
    }

    private static float luminance(Vector3f light) {
        return light.dot(0.2126f, 0.7152f, 0.0722f);
    }

    private static void scale(float[] rgba, Vector3f factors, float divisor) {
        for (int component = 0; component < 3; component++) {
            rgba[component] = divisor > 0 ? rgba[component] * factors.get(component) / divisor : 1;
        }
    }

    private static Rgba rounded(Vector3f light, float alpha) {
        // An opacity may be a small fraction of a thousandth, so it is rounded in thousandths.
        return new Rgba(
                JomlConversions.rounded(light.x),
                JomlConversions.rounded(light.y),
                JomlConversions.rounded(light.z),
                (float) (JomlConversions.rounded(alpha * 1000) / 1000.0));
    }
}
