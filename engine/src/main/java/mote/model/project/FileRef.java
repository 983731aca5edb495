package mote.model.project;

import mote.kernel.schema.ConfettiKeyRule;
import mote.spi.Property;

/** An image, a model or a sound outside the file. */
public record FileRef(
        @ConfettiKeyRule(ConfettiKeyRule.Rule.REQUIRED)
        @Property(help = "Relative to the effect's file, or to one of the folders above it.")
        String path) {
    /** A path that starts with this names one of the host's own images or models, not a file. */
    public static final String BUILT_IN = "builtin:";

    /**
     * Confetti loads an image upright only if its name ends in a lower-case ".png", as those of exported built-in
     * images do.
     */
    public boolean isUprightInConfetti() {
        return path.endsWith(".png") || path.startsWith(BUILT_IN);
    }

    /** The name of the file or the built-in asset, without its folder or extension. */
    public String stem() {
        return path.replaceFirst("(?s)^(.*[/\\\\]|" + BUILT_IN + ")", "").replaceFirst("\\.[^.]*$", "");
    }
}
