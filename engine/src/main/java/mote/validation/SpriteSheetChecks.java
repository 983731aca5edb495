package mote.validation;

import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.SpriteSheet;

/** Checks that the frames of each sprite sheet lie within its image. */
final class SpriteSheetChecks {
    private final ValidationContext context;

    SpriteSheetChecks(ValidationContext context) {
        this.context = context;
    }

    void run() {
        for (Asset<SpriteSheet> asset :
                Asset.byId(context.library.spriteSheetDescriptors()).values()) {
            SpriteSheet sheet = asset.value();
            context.assets.image(context.project, sheet.imageId()).ifPresent(image -> {
                long frames = Math.max(Integer.toUnsignedLong(sheet.frameCount()), 1);
                long columns = Math.max(Integer.toUnsignedLong(sheet.rowFrameCount()), 1);
                Node node = context.node(AssetLibrary.SPRITE_SHEETS, asset.id());
                check(
                        node,
                        "frameWidth",
                        "rowFrameCount",
                        sheet.frameWidth() == 0 ? columns : Math.min(columns, frames),
                        "column",
                        sheet.frameWidth(),
                        image.width(),
                        "width");
                check(
                        node,
                        "frameHeight",
                        "frameCount",
                        Math.ceilDiv(frames, columns),
                        "row",
                        sheet.frameHeight(),
                        image.height(),
                        "height");
            });
        }
    }

    /** Checks along one side of the image. A frame size of 0 divides it evenly, and so needs at least a pixel. */
    private void check(
            Node sheet,
            String sizeKey,
            String countKey,
            long count,
            String line,
            int size,
            int imageSize,
            String side) {
        long each = Math.max(Integer.toUnsignedLong(size), 1);
        if (count > imageSize / each) {
            context.report(
                    Problem.Level.WARNING,
                    sheet.child(size == 0 ? countKey : sizeKey).orElseThrow().address(),
                    (count == 1
                                    ? "a frame of " + each + " px does"
                                    : count + " " + line + "s of " + (size == 0 ? "" : each + " px ") + "frames do")
                            + " not fit the image's " + side + " of " + imageSize + " px; change "
                            + (size == 0 ? "" : sizeKey + " or ") + countKey);
        }
    }
}
