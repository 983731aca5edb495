package mote.interop.importer.gdx;

import static mote.interop.importer.build.Rounding.vec;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.interop.importer.build.AppearanceBuilder;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Keys;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.SrgbGradient;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.curve.Curve;
import mote.model.project.BlendMode;
import mote.module.visual.OpacityOverLife;
import mote.module.visual.StretchOverLife;
import mote.spi.Vec3;

/** Imports how the particles of one libGDX emitter look. */
final class GdxSprites {
    private final Fields sections;
    private final Fields options;
    private final EmitterBuilder emitter;
    private final SourceFiles files;

    GdxSprites(Fields sections, EmitterBuilder emitter, SourceFiles files) {
        this.sections = sections;
        this.emitter = emitter;
        this.files = files;
        options = sections.child("Options");
    }

    /** The angle is the one that particles travel at. */
    void apply(List<String> images, GdxValue angle) {
        GdxValue rotation = GdxValue.read(sections.child("Rotation"));
        // An angle that is updated turns the sprite only if its rotation is updated too.
        boolean isAligned = options.flag("aligned", false) && (!angle.isUpdated() || rotation.isUpdated());
        boolean facesTravel = isAligned && (angle.changes() || angle.at(0).isRandom());
        // Mote points a sprite's top along its travel, and libGDX its right side.
        int quarters = facesTravel ? Math.floorMod(Math.round(rotation.at(0).mean() / 90) + 1, 4) : 0;
        List<Texture> frames = frames(images);
        setTexture(frames.stream().map(frame -> turnedLeft(frame, quarters)).toList());
        setSize(frames.getFirst(), quarters % 2 == 1);
        setColor();
        if (facesTravel) {
            emitter.appearance().faceVelocity(0);
            emitter.losses()
                    .approximated(
                            Impact.SLIGHT,
                            "Aligned",
                            "sprites face the way that they move, wind and gravity included, and turn only by quarters");
        } else {
            emitter.roll(rotation.at(0).plus(isAligned ? angle.at(0).mean() : 0), rotation.change());
        }
        emitter.appearance().shade("blend", options.flag("additive", false) ? BlendMode.ADDITIVE : BlendMode.ALPHA);
    }

    private static Texture turnedLeft(Texture frame, int quarters) {
        return quarters == 0 ? frame : turnedLeft(frame.turned(false, 1, 1), quarters - 1);
    }

    private List<Texture> frames(List<String> images) {
        boolean isPremultiplied = options.flag("premultipliedAlpha", false);
        if (images.isEmpty()) {
            return List.of(Texture.standIn(emitter.name(), "is not named", emitter.losses()));
        }
        return images.stream()
                .limit(options.text("spriteMode", "single").equals("single") ? 1 : images.size())
                .map(this::find)
                .map(image -> isPremultiplied ? image.map(GdxSprites::straight) : image)
                .toList();
    }

    private static SrgbColor straight(SrgbColor color) {
        return color.a() > 0
                ? new SrgbColor(color.r() / color.a(), color.g() / color.a(), color.b() / color.a(), color.a())
                : color;
    }

    /** A game says where the images are, so they are looked for wherever games keep them. */
    private Texture find(String path) {
        String name = SourceFiles.nameIn(path);
        return files.findBeside(path)
                .or(() -> files.filesNearby(1)
                        .filter(file -> String.valueOf(file.getFileName()).equals(name))
                        .findFirst())
                .map(file -> Texture.read(file, files, emitter.losses()))
                .or(() -> files.filesNearby(1)
                        .filter(file -> file.toString().endsWith(".atlas")
                                || file.toString().endsWith(".pack"))
                        .flatMap(atlas ->
                                GdxAtlas.find(atlas, SourceFiles.stemOf(name), files, emitter.losses()).stream())
                        .findFirst())
                .orElseGet(() ->
                        Texture.standIn(name, "is neither near the effect nor in an atlas there", emitter.losses()));
    }

    private void setTexture(List<Texture> frames) {
        String mode = options.text("spriteMode", "single");
        if (frames.size() == 1) {
            emitter.appearance().texture(frames.getFirst());
            return;
        }
        int columns = (int) Math.ceil(Math.sqrt(frames.size()));
        emitter.appearance().texture(Texture.sheet(emitter.name() + "-frames.png", frames, columns));
        emitter.appearance()
                .flipbook(
                        columns,
                        frames.size(),
                        mode.equals("animated") ? CurveRange.of(Keys.line(0, 1)) : CurveRange.of(new Range(0, 1)),
                        true);
        if (frames.stream()
                        .map(frame -> List.of(frame.width(), frame.height()))
                        .distinct()
                        .count()
                > 1) {
            emitter.losses().approximated(Impact.SLIGHT, "the list of images", "all are drawn at the first one's size");
        }
    }

    private void setSize(Texture image, boolean isTurned) {
        GdxValue width = GdxValue.read(sections.child(sections.has("Scale") ? "Scale" : "X Scale"))
                .times(ProjectBuilder.PIXEL);
        GdxValue height = GdxValue.read(sections.child("Y Scale")).times(ProjectBuilder.PIXEL);
        AppearanceBuilder appearance = emitter.appearance();
        if (!height.isActive()) {
            double aspect = (double) image.height() / image.width();
            Vec3 proportions = isTurned ? vec(aspect, 1, 1) : vec(1, aspect, 1);
            if (width.changes()) {
                appearance.size(width.low(), width.end(), width.curve(), proportions);
            } else {
                appearance.size(width.overLife(), proportions);
            }
            return;
        }
        CurveRange.Factored across = (isTurned ? height : width).overLife().factored();
        CurveRange.Factored along = (isTurned ? width : height).overLife().factored();
        emitter.start(
                "scale",
                Range.generator(
                        across.factor(),
                        along.factor(),
                        Range.of(across.factor().max())));
        if (across.shape() != null || along.shape() != null) {
            Curve flat = CurveRange.of(1).curve();
            emitter.visual(new StretchOverLife(
                    Objects.requireNonNullElse(across.shape(), flat),
                    Objects.requireNonNullElse(along.shape(), flat),
                    flat));
        }
        if (width.hasTwoPicks() || height.hasTwoPicks()) {
            emitter.losses()
                    .approximated(
                            Impact.SLIGHT, "a separate X and Y Scale", "a particle that starts large also ends large");
        }
    }

    private void setColor() {
        Fields tint = sections.child("Tint");
        double[] rgb = GdxValue.numbers(tint, "colors");
        double[] times = GdxValue.numbers(tint, "timeline");
        List<SrgbGradient.Stop> colors = IntStream.range(0, Math.min(rgb.length / 3, times.length))
                .mapToObj(i ->
                        new SrgbGradient.Stop(times[i], new SrgbColor(rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2], 1)))
                .toList();
        CurveRange opacity = GdxValue.read(sections.child("Transparency")).overLife();
        emitter.appearance().color(new SrgbGradient(colors, opacity.isRandom() ? List.of() : opacity.one()));
        if (opacity.isRandom()) {
            emitter.visual(new OpacityOverLife(opacity.curve()));
        }
    }
}
