package mote.preset.texture;

import java.util.List;
import java.util.Optional;
import mote.model.asset.RgbaImage;

/** The library of built-in textures. Listing it generates no pixels. */
public final class BuiltInTextures {
    private static final FrameGrid SQUARE = new FrameGrid(1, 1, 256, 256);
    private static final FrameGrid LARGE = new FrameGrid(1, 1, 512, 512);
    private static final FrameGrid FLIPBOOK = new FrameGrid(8, 8, 128, 128);
    private static final FrameGrid EIGHT = new FrameGrid(4, 2, 128, 128);

    private static final List<BuiltInTexture> ALL = List.of(
            still("glow", "A soft round light.", SQUARE, GlowTextures::glow),
            still("glow-core", "A hot centre in a long halo.", SQUARE, GlowTextures::glowCore),
            still("dot", "A crisp disc.", new FrameGrid(1, 1, 128, 128), GlowTextures::dot),
            still("spark", "A tall sliver of light, to stretch along velocity.", SQUARE, GlowTextures::spark),
            still("star", "A four-pointed glint.", SQUARE, GlowTextures::star),
            still("flare", "A burst of many rays.", LARGE, GlowTextures::flare),
            still("ring", "A thin glowing circle.", SQUARE, GlowTextures::ring),
            still("shockwave", "A blast front, soft inside and ragged at its edge.", LARGE, GlowTextures::shockwave),
            still("streak", "For trails: soft across, even along.", new FrameGrid(1, 1, 128, 16), GlowTextures::streak),
            still("noise", "Opaque grey clouds that tile.", SQUARE, MaskTextures::noise),
            still(
                    "noise-cells",
                    "Round cells that tile, for bubbling and cartoon erosion.",
                    SQUARE,
                    MaskTextures::cells),
            still("noise-streaks", "Upright streaks that tile, for what flows.", SQUARE, MaskTextures::streaks),
            still(
                    "hexagons",
                    "A honeycomb that tiles, from black centres to white edges.",
                    SQUARE,
                    MaskTextures::hexagons),
            still("slash", "A crescent cut that bulges upward.", SQUARE, StylizedTextures::slash),
            new BuiltInTexture(
                    "cracks", "Cracks from a centre, to lay on a surface.", LARGE, _ -> StylizedTextures.cracks()),
            still("shock-ring", "A crisp ring with spikes inside.", LARGE, StylizedTextures::shockRing),
            new BuiltInTexture(
                    "toon-smoke",
                    "Four cartoon puffs in two tones; pick one at random.",
                    new FrameGrid(2, 2, 256, 256),
                    StylizedTextures::toonSmoke),
            new BuiltInTexture(
                    "pixel-coin",
                    "A spinning coin of 16 pixels in four greys; it loops.",
                    new FrameGrid(8, 1, 16, 16),
                    BuiltInTexture.PlayMode.LOOP,
                    StylizedTextures::pixelCoin),
            still(
                    "distortion",
                    "Ripples for heat haze, as offsets in red and green.",
                    SQUARE,
                    MaskTextures::distortion),
            new BuiltInTexture(
                    "smoke",
                    "A puff that billows and thins away; play it over life.",
                    FLIPBOOK,
                    BuiltInTexture.PlayMode.OVER_LIFE,
                    frame -> SmokeTexture.smoke(frame / 63.0)),
            new BuiltInTexture(
                    "smoke-puffs",
                    "Eight still puffs; pick one at random.",
                    new FrameGrid(4, 2, 256, 256),
                    SmokeTexture::puff),
            new BuiltInTexture(
                    "flame",
                    "A licking tongue of flame, twice as tall as wide; it loops.",
                    new FrameGrid(8, 4, 128, 256),
                    BuiltInTexture.PlayMode.LOOP,
                    frame -> new FlameTexture(frame / 32.0)),
            new BuiltInTexture(
                    "fireball",
                    "An explosion that rolls, cools and breaks up; play it over life.",
                    FLIPBOOK,
                    BuiltInTexture.PlayMode.OVER_LIFE,
                    frame -> SmokeTexture.fireball(frame / 63.0)),
            new BuiltInTexture("debris", "Eight chips of stone; pick one at random.", EIGHT, DebrisTexture::new),
            new BuiltInTexture(
                    "bird",
                    "A wing beat seen from above, head up; it loops.",
                    EIGHT,
                    BuiltInTexture.PlayMode.LOOP,
                    frame -> new BirdTexture(frame / 8.0)),
            still("leaf", "A veined leaf, tip up.", SQUARE, NatureTextures::leaf),
            still("maple", "A five-lobed leaf, tip up.", SQUARE, NatureTextures::maple),
            still("droplet", "A bead of water.", new FrameGrid(1, 1, 64, 64), WaterTextures::droplet),
            new BuiltInTexture(
                    "spray",
                    "Four splashes of white water; pick one at random.",
                    new FrameGrid(2, 2, 128, 128),
                    WaterTextures::spray),
            new BuiltInTexture(
                    "jet",
                    "Four jets of burning gas, nozzle down; pick one at random.",
                    new FrameGrid(4, 1, 128, 256),
                    GunfireTextures::jet),
            still("bullet-hole", "A cracked crater, to lay on a surface.", SQUARE, GunfireTextures::hole),
            new BuiltInTexture(
                    "runes",
                    "Sixteen made-up letters; pick one at random.",
                    new FrameGrid(4, 4, 64, 64),
                    RuneTexture::new),
            still("rune-band", "A circle of runes.", LARGE, SigilTextures::runeBand),
            still("hexagram", "A six-pointed seal.", LARGE, SigilTextures::hexagram),
            still("cross", "A glowing plus sign.", new FrameGrid(1, 1, 128, 128), SigilTextures::cross),
            still(
                    "curtain",
                    "Rising streaks of light that tile sideways, for a cylinder.",
                    SQUARE,
                    MaskTextures::curtain),
            still("galaxy", "Spiral arms about a bright core.", LARGE, NatureTextures::galaxy),
            still("snowflake", "A six-armed crystal.", SQUARE, NatureTextures::snowflake),
            still(
                    "logo",
                    "The word \"mote\" in colour, four times as wide as tall.",
                    new FrameGrid(1, 1, 1024, 256),
                    LogoTexture::at));

    private BuiltInTextures() {}

    /** In the order in which to offer them. */
    public static List<BuiltInTexture> all() {
        return ALL;
    }

    public static Optional<RgbaImage> named(String name) {
        return ALL.stream()
                .filter(texture -> texture.name().equals(name))
                .findFirst()
                .map(BuiltInTexture::pixels);
    }

    private static BuiltInTexture still(String name, String description, FrameGrid sheet, PixelFunction function) {
        return new BuiltInTexture(name, description, sheet, _ -> function);
    }
}
