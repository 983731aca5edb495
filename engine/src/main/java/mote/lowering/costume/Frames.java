package mote.lowering.costume;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.asset.Pixels;
import mote.curve.Curve;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.verdict.Aspect;
import mote.math.Floats;
import mote.project.Asset;
import mote.project.Blend;
import mote.project.Library;
import mote.project.Render;
import mote.project.SpriteSheet;

/** Which frames of its sheet a sprite shows. Confetti's one sheet stands still, so that a phase can pick a cell. */
final class Frames {
    private static final int MOST_STILLS = 8;
    /** Of an animation that each particle starts somewhere else. */
    static final int MOST_POSES = 4;

    private final Render.Sprite sprite;
    private final SpriteSheet sheet;
    private final Swatch image;
    private final Blend blend;
    private final int count;
    private final Map<Integer, Float> covers = new HashMap<>();

    Frames(Study study, Render.Sprite sprite, Cloth cloth) {
        this.sprite = sprite;
        Optional<Asset<SpriteSheet>> asset = Optional.ofNullable(sprite.spriteSheetId())
                .flatMap(id -> Asset.find(study.subject().project().assets().spriteSheetDescriptors(), id));
        sheet = asset.map(Asset::value).orElse(new SpriteSheet(0, 1, 1, 0, 0, 0));
        image = cloth.swatch(asset.isPresent() ? sheet.imageId() : null);
        blend = study.subject().emitter().shading().blend();
        count = Math.max(sheet.frameCount(), 1);
        if (asset.isPresent() && count > 1 && sheet.animationSpeed() != 0) {
            cloth.page()
                    .approximate(
                            Library.SPRITE_SHEETS,
                            asset.get().id(),
                            "animationSpeed",
                            Aspect.TEXTURES,
                            "Confetti's one sheet stands still, so each particle holds a frame");
        }
    }

    /** Whether there is nothing to paint. */
    boolean isBlank() {
        return image.equals(Swatch.of(Pixels.WHITE, null, null));
    }

    /** Whether all particles go through the frames in the same order as they age. */
    boolean tellAge() {
        return count > 1
                && !sprite.randomStartFrame()
                && (sprite.frameOverLife() != null || sheet.animationSpeed() != 0);
    }

    /** What a cohort's particles pick from at a moment. */
    List<Swatch> at(Cohort cohort, double moment) {
        int picks = Math.min(
                count, sprite.frameOverLife() != null || sheet.animationSpeed() != 0 ? MOST_POSES : MOST_STILLS);
        Stream<Integer> frames = sprite.randomStartFrame()
                ? IntStream.range(0, picks).mapToObj(pick -> (int) ((long) pick * count / picks))
                : tellAge()
                        ? Stream.of(frame(cohort.typical(), moment))
                        : cohort.lives().stream()
                                .map(life -> frame(life, moment))
                                .distinct()
                                .limit(picks)
                                .sorted();
        return frames.map(frame -> image.frame(sheet, frame)).toList();
    }

    /** How much more of the screen the frame of one moment covers than the frame that is held in its place. */
    double fading(Life life, double moment, double held) {
        double kept = tellAge() ? cover(frame(life, held)) : 0;
        return kept > 0 ? Math.min(cover(frame(life, moment)) / kept, 1.3) : 1;
    }

    private double cover(int frame) {
        return covers.computeIfAbsent(frame, _ -> image.frame(sheet, frame).cover(blend));
    }

    private int frame(Life life, double moment) {
        Curve overLife = sprite.frameOverLife();
        double place = overLife == null
                ? life.age(moment) * sheet.animationSpeed()
                : Math.min(
                        Floats.saturate(Curve.valueAt(Curve.inOrder(overLife.keys()), life.lived(moment))) * count,
                        count - 1);
        return Math.floorMod((long) Math.floor(place + life.birth().phase()), count);
    }
}
