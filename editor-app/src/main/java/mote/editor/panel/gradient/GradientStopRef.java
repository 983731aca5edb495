package mote.editor.panel.gradient;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.kernel.curve.Gradient;
import mote.kernel.curve.Gradient.AlphaStop;
import mote.kernel.curve.Gradient.ColorStop;
import mote.kernel.curve.Gradient.Rgb;
import mote.spi.Rgba;

/** Refers to one stop of a gradient by its index in its list, which dragging does not change. */
record GradientStopRef(boolean opacity, int index) {
    /** All stops of a gradient, colours first. */
    static Stream<GradientStopRef> allOf(Gradient gradient) {
        return Stream.concat(
                IntStream.range(0, gradient.colors().size()).mapToObj(index -> new GradientStopRef(false, index)),
                IntStream.range(0, gradient.alphas().size()).mapToObj(index -> new GradientStopRef(true, index)));
    }

    /** The stop that would come after the others of its kind. */
    static GradientStopRef next(Gradient gradient, boolean opacity) {
        return new GradientStopRef(
                opacity, opacity ? gradient.alphas().size() : gradient.colors().size());
    }

    static Rgb rgb(Rgba color) {
        return new Rgb(color.r(), color.g(), color.b());
    }

    boolean isIn(Gradient gradient) {
        return index < next(gradient, opacity).index();
    }

    float time(Gradient gradient) {
        return opacity
                ? gradient.alphas().get(index).time()
                : gradient.colors().get(index).time();
    }

    /** The stop's value: white with its alpha for an opacity stop, or the opaque colour for a colour stop. */
    Rgba value(Gradient gradient) {
        if (opacity) {
            return new Rgba(1, 1, 1, gradient.alphas().get(index).alpha());
        }
        Rgb color = gradient.colors().get(index).color();
        return new Rgba(color.r(), color.g(), color.b(), 1);
    }

    /**
     * Returns the gradient with this stop at a time, with the value's alpha or colour. The {@link #next} stop is
     * appended.
     */
    Gradient set(Gradient gradient, double time, Rgba value) {
        return opacity
                ? new Gradient(
                        gradient.colors(),
                        put(gradient.alphas(), List.of(new AlphaStop((float) time, value.a()))),
                        gradient.resolution())
                : new Gradient(
                        put(gradient.colors(), List.of(new ColorStop((float) time, rgb(value)))),
                        gradient.alphas(),
                        gradient.resolution());
    }

    Gradient remove(Gradient gradient) {
        return opacity
                ? new Gradient(gradient.colors(), put(gradient.alphas(), List.of()), gradient.resolution())
                : new Gradient(put(gradient.colors(), List.of()), gradient.alphas(), gradient.resolution());
    }

    private <S> List<S> put(List<S> stops, List<S> replacement) {
        return Stream.of(
                        stops.subList(0, index),
                        replacement,
                        stops.subList(Math.min(index + 1, stops.size()), stops.size()))
                .flatMap(List::stream)
                .toList();
    }
}
