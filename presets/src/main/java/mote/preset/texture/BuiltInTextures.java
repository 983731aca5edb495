package mote.preset.texture;

import java.util.List;
import java.util.Optional;
import mote.asset.Pixels;

/** The library. Listing it paints nothing. */
public final class BuiltInTextures {
    private static final Sheet SQUARE = new Sheet(1, 1, 256, 256);
    private static final Sheet LARGE = new Sheet(1, 1, 512, 512);
    private static final Sheet FLIPBOOK = new Sheet(8, 8, 128, 128);
    private static final Sheet EIGHT = new Sheet(4, 2, 128, 128);

    private static final List<BuiltInTexture> ALL = List.of(
            still("glow", "A soft round light.", SQUARE, Lights::glow),
            still("glow-core", "A hot centre in a long halo.", SQUARE, Lights::glowCore),
            still("dot", "A crisp disc.", new Sheet(1, 1, 128, 128), Lights::dot),
            still("spark", "A tall sliver of light, to stretch along velocity.", SQUARE, Lights::spark),
            still("star", "A four-pointed glint.", SQUARE, Lights::star),
            still("flare", "A burst of many rays.", LARGE, Lights::flare),
            still("ring", "A thin glowing circle.", SQUARE, Lights::ring),
            still("shockwave", "A blast front, soft inside and ragged at its edge.", LARGE, Lights::shockwave),
            still("streak", "For trails: soft across, even along.", new Sheet(1, 1, 128, 16), Lights::streak),
            still("noise", "Opaque grey clouds that tile.", SQUARE, Patterns::noise),
            still("distortion", "Ripples for heat haze, as offsets in red and green.", SQUARE, Patterns::distortion),
            new BuiltInTexture(
                    "smoke",
                    "A puff that billows and thins away; play it over life.",
                    FLIPBOOK,
                    BuiltInTexture.Play.OVER_LIFE,
                    frame -> Billows.smoke(frame / 63.0)),
            new BuiltInTexture(
                    "smoke-puffs", "Eight still puffs; pick one at random.", new Sheet(4, 2, 256, 256), Billows::puff),
            new BuiltInTexture(
                    "flame",
                    "A licking tongue of flame, twice as tall as wide; it loops.",
                    new Sheet(8, 4, 128, 256),
                    BuiltInTexture.Play.LOOP,
                    frame -> new Flame(frame / 32.0)),
            new BuiltInTexture(
                    "fireball",
                    "An explosion that rolls, cools and breaks up; play it over life.",
                    FLIPBOOK,
                    BuiltInTexture.Play.OVER_LIFE,
                    frame -> Billows.fireball(frame / 63.0)),
            new BuiltInTexture("debris", "Eight chips of stone; pick one at random.", EIGHT, Chip::new),
            new BuiltInTexture(
                    "bird",
                    "A wing beat seen from above, head up; it loops.",
                    EIGHT,
                    BuiltInTexture.Play.LOOP,
                    frame -> new Bird(frame / 8.0)),
            still("leaf", "A veined leaf, tip up.", SQUARE, Figures::leaf),
            still("maple", "A five-lobed leaf, tip up.", SQUARE, Figures::maple),
            still("droplet", "A bead of water.", new Sheet(1, 1, 64, 64), Water::droplet),
            new BuiltInTexture(
                    "spray",
                    "Four splashes of white water; pick one at random.",
                    new Sheet(2, 2, 128, 128),
                    Water::spray),
            new BuiltInTexture(
                    "jet",
                    "Four jets of burning gas, nozzle down; pick one at random.",
                    new Sheet(4, 1, 128, 256),
                    Gunfire::jet),
            still("bullet-hole", "A cracked crater, to lay on a surface.", SQUARE, Gunfire::hole),
            new BuiltInTexture(
                    "runes", "Sixteen made-up letters; pick one at random.", new Sheet(4, 4, 64, 64), Rune::new),
            still("rune-band", "A circle of runes.", LARGE, Sigils::runeBand),
            still("hexagram", "A six-pointed seal.", LARGE, Sigils::hexagram),
            still("cross", "A glowing plus sign.", new Sheet(1, 1, 128, 128), Sigils::cross),
            still("curtain", "Rising streaks of light that tile sideways, for a cylinder.", SQUARE, Patterns::curtain),
            still("galaxy", "Spiral arms about a bright core.", LARGE, Figures::galaxy),
            still("snowflake", "A six-armed crystal.", SQUARE, Figures::snowflake),
            still(
                    "logo",
                    "The word \"mote\" in colour, four times as wide as tall.",
                    new Sheet(1, 1, 1024, 256),
                    Logo::at));

    private BuiltInTextures() {}

    /** In the order in which to offer them. */
    public static List<BuiltInTexture> all() {
        return ALL;
    }

    public static Optional<Pixels> named(String name) {
        return ALL.stream()
                .filter(texture -> texture.name().equals(name))
                .findFirst()
                .map(BuiltInTexture::pixels);
    }

    private static BuiltInTexture still(String name, String description, Sheet sheet, Brush brush) {
        return new BuiltInTexture(name, description, sheet, _ -> brush);
    }
}
