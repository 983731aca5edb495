package mote.interop.importer.build;

import mote.interop.importer.build.ImportLoss.Impact;
import mote.kernel.schema.ValueType;
import mote.model.project.BlendMode;

/** A pair of blend factors, and the blend mode that is nearest to it. */
public record BlendFunction(Factor source, Factor destination) {
    /** OpenGL's blend factors. */
    public enum Factor {
        ZERO,
        ONE,
        SRC_COLOR,
        ONE_MINUS_SRC_COLOR,
        SRC_ALPHA,
        ONE_MINUS_SRC_ALPHA,
        DST_ALPHA,
        ONE_MINUS_DST_ALPHA,
        DST_COLOR,
        ONE_MINUS_DST_COLOR,
        SRC_ALPHA_SATURATE;

        /** A screen's own alpha is 1. */
        private Factor onScreen() {
            return this == DST_ALPHA ? ONE : this == ONE_MINUS_DST_ALPHA ? ZERO : this;
        }
    }

    public BlendFunction {
        source = source.onScreen();
        destination = destination.onScreen();
    }

    /** Returns the nearest mode, and reports it if that is not the same. */
    public BlendMode mode(Losses losses) {
        boolean isPlain = source == Factor.ONE || source == Factor.SRC_ALPHA;
        if (source == Factor.DST_COLOR || destination == Factor.SRC_COLOR) {
            boolean isExact =
                    source == Factor.ZERO || destination == Factor.ZERO || destination == Factor.ONE_MINUS_SRC_ALPHA;
            return reported(destination == Factor.ONE ? BlendMode.ADDITIVE : BlendMode.MULTIPLY, isExact, losses);
        }
        return switch (destination) {
            case ONE -> reported(BlendMode.ADDITIVE, isPlain, losses);
            case ONE_MINUS_SRC_COLOR -> reported(BlendMode.ADDITIVE, false, losses);
            case ZERO -> reported(BlendMode.OPAQUE, source == Factor.ONE, losses);
            case ONE_MINUS_SRC_ALPHA ->
                reported(source == Factor.ONE ? BlendMode.PREMULTIPLIED : BlendMode.ALPHA, isPlain, losses);
            default -> reported(BlendMode.ALPHA, false, losses);
        };
    }

    private BlendMode reported(BlendMode mode, boolean isExact, Losses losses) {
        if (!isExact) {
            losses.approximated(
                    Impact.MINOR,
                    "blending by " + source + " and " + destination,
                    "it is " + ValueType.Choice.nameOf(mode));
        }
        return mode;
    }
}
