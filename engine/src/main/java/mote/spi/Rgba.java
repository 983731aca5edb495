package mote.spi;

/** A colour in linear light with straight alpha. Red, green and blue may be far above 1. */
public record Rgba(
        float r,
        float g,
        float b,
        @Property(help = "Opacity.", initial = "1") float a) {
    public static final Rgba WHITE = new Rgba(1, 1, 1, 1);
}
