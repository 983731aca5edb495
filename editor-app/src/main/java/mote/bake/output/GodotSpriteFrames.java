package mote.bake.output;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.base.json.JsonWriter;

/**
 * A {@code SpriteFrames} resource for Godot 4. That has no pivot, and sprites are centred, so each frame gets the
 * margin that puts the pivot in its middle.
 */
final class GodotSpriteFrames implements EngineDescription {
    @Override
    public String ending() {
        return ".tres";
    }

    /** Godot drops comments when it saves, so a resource that was edited there is not replaced. */
    @Override
    public String signature() {
        return "\n; Baked by " + MoteSignature.TEXT + "\n";
    }

    @Override
    public String print(Sheet sheet) {
        List<SheetLayout.Region> regions = sheet.layout().regions();
        StringBuilder text = new StringBuilder(
                String.format(Locale.ROOT, """
                [gd_resource type="SpriteFrames" load_steps=%d format=3]
                %s
                [ext_resource type="Texture2D" path=%s id="sheet"]
                """, regions.size() + 2, signature(), JsonWriter.quote(sheet.image())));
        int halfWidth = Math.max(sheet.pivotX(), sheet.settings().width() - sheet.pivotX());
        int halfHeight = Math.max(sheet.pivotY(), sheet.settings().height() - sheet.pivotY());
        for (int frame = 0; frame < regions.size(); frame++) {
            SheetLayout.Region region = regions.get(frame);
            text.append(String.format(
                    Locale.ROOT,
                    """

                    [sub_resource type="AtlasTexture" id="frame_%d"]
                    atlas = ExtResource("sheet")
                    region = Rect2(%d, %d, %d, %d)
                    margin = Rect2(%d, %d, %d, %d)
                    """,
                    frame,
                    region.x(),
                    region.y(),
                    region.width(),
                    region.height(),
                    halfWidth - sheet.pivotX() + region.left(),
                    halfHeight - sheet.pivotY() + region.top(),
                    2 * halfWidth - region.width(),
                    2 * halfHeight - region.height()));
        }
        return text
                + IntStream.range(0, sheet.settings().directions())
                        .mapToObj(direction -> animation(sheet, direction))
                        .collect(Collectors.joining(", ", "\n[resource]\nanimations = [", "]\n"));
    }

    /** A sprite plays the one named "default" unless it is told otherwise. */
    private static String animation(Sheet sheet, int direction) {
        int count = sheet.baked().framesPerDirection();
        String frames = IntStream.range(direction * count, (direction + 1) * count)
                .mapToObj(frame -> "{\"duration\": 1.0, \"texture\": SubResource(\"frame_" + frame + "\")}")
                .collect(Collectors.joining(",\n"));
        return String.format(
                Locale.ROOT,
                """
                {
                "frames": [%s],
                "loop": %b,
                "name": &"%s",
                "speed": %.4f
                }""",
                frames,
                sheet.settings().timing().loop(),
                sheet.settings().directions() == 1 ? "default" : sheet.animationName(direction),
                sheet.baked().rate());
    }
}
