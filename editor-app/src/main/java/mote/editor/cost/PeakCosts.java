package mote.editor.cost;

import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The peak costs of an effect. Emitters peak at different times and share draw calls, so theirs add up to more than the
 * total.
 *
 * @param emitters by id; each is drawn alone
 * @param overdrawTime the seconds at which the total overdraw peaks
 * @param isComplete false while the effect is still being played
 */
public record PeakCosts(Map<Integer, FrameCost> emitters, FrameCost total, double overdrawTime, boolean isComplete) {
    public static final PeakCosts UNKNOWN = new PeakCosts(Map.of(), FrameCost.NONE, 0, false);

    /** Returns an emitter's fraction of a figure's sum over all emitters; 0 if that sum is 0. */
    public double shareOf(int emitter, ToDoubleFunction<FrameCost> figure) {
        double sum = emitters.values().stream().mapToDouble(figure).sum();
        return sum == 0 ? 0 : figure.applyAsDouble(emitters.getOrDefault(emitter, FrameCost.NONE)) / sum;
    }

    PeakCosts incomplete() {
        return new PeakCosts(emitters, total, overdrawTime, false);
    }
}
