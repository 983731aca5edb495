package mote.editor.edit;

import java.util.List;
import mote.schema.Field;
import mote.schema.Node;
import mote.schema.Variant;

/** Which dialects a place in a project is played in, and so which properties and module types mean something there. */
public record Dialects(boolean confetti, boolean mote) {
    public static final Dialects BOTH = new Dialects(true, true);

    public static boolean isMote(Node emitter) {
        return emitter.child("dialect")
                .map(Node::value)
                .filter(dialect ->
                        dialect instanceof Enum<?> known && known.name().equals("MOTE"))
                .isPresent();
    }

    /** Those of some emitters; both if there are none. */
    public static Dialects of(List<Node> emitters) {
        return emitters.isEmpty()
                ? BOTH
                : new Dialects(
                        emitters.stream().anyMatch(emitter -> !isMote(emitter)),
                        emitters.stream().anyMatch(Dialects::isMote));
    }

    /**
     * The dialect itself is a key that Confetti lacks, and yet it is how a {@code confetti} emitter becomes another.
     */
    public boolean has(Field field) {
        return (confetti || !field.isConfettiOnly())
                && (mote || !field.isMoteOnly() || field.key().equals("dialect"));
    }

    public boolean has(Variant variant) {
        return (confetti || !variant.isConfettiOnly()) && (mote || !variant.isMoteOnly());
    }
}
