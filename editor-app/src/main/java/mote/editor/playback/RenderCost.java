package mote.editor.playback;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import mote.model.project.DrawBudget;
import org.jspecify.annotations.Nullable;

/**
 * The cost of drawing one frame of an effect.
 *
 * @param overdraw the mean number of layers over the pixels that the effect covers
 */
public record RenderCost(double overdraw, int drawCalls, int particles) {
    public static final RenderCost NONE = new RenderCost(0, 0, 0);

    RenderCost max(RenderCost other) {
        return new RenderCost(
                Math.max(overdraw, other.overdraw),
                Math.max(drawCalls, other.drawCalls),
                Math.max(particles, other.particles));
    }

    /** Returns a warning for each limit of a budget that is exceeded. */
    public List<String> budgetWarnings(@Nullable DrawBudget budget) {
        return budget == null
                ? List.of()
                : Stream.of(
                                excess(
                                        overdraw,
                                        budget.overdraw(),
                                        "%.1f layers of overdraw",
                                        "use fewer or smaller particles"),
                                excess(
                                        drawCalls,
                                        budget.drawCalls(),
                                        "%.0f draw calls",
                                        "let emitters share a material and a blend mode"),
                                excess(particles, budget.particles(), "%,.0f particles", "lower a rate or a lifetime"))
                        .flatMap(Optional::stream)
                        .toList();
    }

    private static Optional<String> excess(double reached, double allowed, String amount, String advice) {
        return reached <= allowed
                ? Optional.empty()
                : Optional.of("The effect reaches %s, and the budget is %s; %s"
                        .formatted(
                                String.format(Locale.ROOT, amount, reached),
                                String.format(Locale.ROOT, amount, allowed),
                                advice));
    }
}
