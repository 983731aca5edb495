package mote.model.project;

import java.util.List;

/**
 * Selects emitters by dialect, for code whose job is one dialect: assigning emitters to worlds, the checks and the
 * export for Confetti, and conversion. All other code asks the {@link DialectRules}.
 */
public final class DialectSelector {
    /** The dialect that emitters are converted to. */
    public static final Dialect NATIVE = Dialect.MOTE;

    private DialectSelector() {}

    public static boolean isConfetti(Dialect dialect) {
        return dialect == Dialect.CONFETTI;
    }

    public static boolean isConfetti(Emitter emitter) {
        return isConfetti(emitter.dialect());
    }

    public static List<Asset<Emitter>> confettiEmitters(List<Asset<Emitter>> emitters) {
        return emitters.stream().filter(emitter -> isConfetti(emitter.value())).toList();
    }

    public static List<Asset<Emitter>> moteEmitters(List<Asset<Emitter>> emitters) {
        return emitters.stream().filter(emitter -> !isConfetti(emitter.value())).toList();
    }
}
