package mote.editor.cost;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import mote.model.project.DrawBudget;
import org.jspecify.annotations.Nullable;

/**
 * The cost of one frame of an effect or an emitter, or the peak of each figure over many frames.
 *
 * @param overdraw the pixels that are filled, as a multiple of the screen's
 */
public record FrameCost(int particles, double stepMillis, int drawCalls, double overdraw) {
    public static final FrameCost NONE = new FrameCost(0, 0, 0, 0);

    FrameCost max(FrameCost other) {
        return new FrameCost(
                Math.max(particles, other.particles),
                Math.max(stepMillis, other.stepMillis),
                Math.max(drawCalls, other.drawCalls),
                Math.max(overdraw, other.overdraw));
    }

    /** Returns a warning for each limit of a budget that is exceeded. */
    public List<String> budgetWarnings(@Nullable DrawBudget budget) {
        return budget == null
                ? List.of()
                : Stream.of(
                                excess(
                                        overdraw,
                                        budget.overdraw(),
                                        "%.2f screens of overdraw",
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
