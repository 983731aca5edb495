package mote.interop.confetti.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.math.FloatMath;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.asset.SourceImageFrame;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.curve.Curve;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.BlendMode;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;

/**
 * Chooses which frames of its sheet a sprite shows. Confetti's one sheet is not animated, so that a phase can pick a
 * cell.
 */
final class SpriteFrameChooser {
    private static final int MAX_STILLS = 8;
    /** The most frames kept of an animation that starts at a random frame. */
    static final int MAX_START_FRAMES = 4;

    private final RenderMode.Sprite sprite;
    private final SpriteSheet sheet;
    private final SourceImageFrame image;
    private final BlendMode blend;
    private final int count;
    private final Map<Integer, Float> coverages = new HashMap<>();

    SpriteFrameChooser(EmitterAnalysis analysis, RenderMode.Sprite sprite, RenderWriterContext source) {
        this.sprite = sprite;
        Optional<Asset<SpriteSheet>> asset = Optional.ofNullable(sprite.spriteSheetId())
                .flatMap(id -> Asset.find(analysis.source().project().assets().spriteSheetDescriptors(), id));
        sheet = asset.map(Asset::value).orElse(new SpriteSheet(0, 1, 1, 0, 0, 0));
        image = source.sourceFrame(asset.isPresent() ? sheet.imageId() : null);
        blend = analysis.source().emitter().shading().blend();
        count = Math.max(sheet.frameCount(), 1);
        if (asset.isPresent() && count > 1 && sheet.animationSpeed() != 0) {
            source.report()
                    .approximate(
                            AssetLibrary.SPRITE_SHEETS,
                            asset.get().id(),
                            "animationSpeed",
                            LossCategory.TEXTURES,
                            "Confetti's one sheet stands still, so each particle holds a frame");
        }
    }

    /** Whether the sprite has no texture. */
    boolean isBlank() {
        return image.equals(SourceImageFrame.of(RgbaImage.WHITE, null, null));
    }

    /** Whether all particles go through the frames in the same order as they age. */
    boolean dependOnAge() {
        return count > 1
                && !sprite.randomStartFrame()
                && (sprite.frameOverLife() != null || sheet.animationSpeed() != 0);
    }

    /** The frames that a cohort's particles pick from at a fraction of life. */
    List<SourceImageFrame> at(Cohort cohort, double moment) {
        int picks = Math.min(
                count, sprite.frameOverLife() != null || sheet.animationSpeed() != 0 ? MAX_START_FRAMES : MAX_STILLS);
        Stream<Integer> frames = sprite.randomStartFrame()
                ? IntStream.range(0, picks).mapToObj(pick -> (int) ((long) pick * count / picks))
                : dependOnAge()
                        ? Stream.of(frame(cohort.typical(), moment))
                        : cohort.recordings().stream()
                                .map(recording -> frame(recording, moment))
                                .distinct()
                                .limit(picks)
                                .sorted();
        return frames.map(frame -> image.frame(sheet, frame)).toList();
    }

    /** The coverage of the frame at one moment, relative to that of the frame that is held in its place. */
    double coverageRatio(ParticleRecording recording, double moment, double held) {
        double kept = dependOnAge() ? coverage(frame(recording, held)) : 0;
        return kept > 0 ? Math.min(coverage(frame(recording, moment)) / kept, 1.3) : 1;
    }

    private double coverage(int frame) {
        return coverages.computeIfAbsent(frame, _ -> image.frame(sheet, frame).coverage(blend));
    }

    private int frame(ParticleRecording recording, double moment) {
        Curve overLife = sprite.frameOverLife();
        double place = overLife == null
                ? recording.age(moment) * sheet.animationSpeed()
                : Math.min(
                        FloatMath.saturate(Curve.valueAt(Curve.sorted(overLife.keys()), recording.lifeFraction(moment)))
                                * count,
                        count - 1);
        return Math.floorMod((long) Math.floor(place + recording.spawnState().phase()), count);
    }
}
