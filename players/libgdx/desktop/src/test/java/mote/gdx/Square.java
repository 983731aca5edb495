package mote.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import java.nio.file.Path;

/** An effect of one square, a metre wide, whose pixels can be worked out by hand. Each part is JSON. */
record Square(String color, String shading, float gravity, String root, String image) {
    private static final String PLAIN_LOOK =
            "\"look\": {\"exposure\": 1, \"toneMapper\": \"Natural\", \"bloom\": 0, \"flare\": 0},";

    static final Square RED = new Square("[1, 0, 0, 1]", "", 0, "", "");
    static final Square GREEN = RED.colored("[0, 1, 0, 1]");

    Square colored(String other) {
        return new Square(other, shading, gravity, root, image);
    }

    Square shaded(String keys) {
        return new Square(color, ", " + keys, gravity, root, image);
    }

    Square falling(float acceleration) {
        return new Square(color, shading, acceleration, root, image);
    }

    Square with(String rootKeys) {
        return new Square(color, shading, gravity, root + rootKeys + ",", image);
    }

    Square showing(String path) {
        return new Square(color, shading, gravity, root, path);
    }

    String json() {
        return """
                {"mote": 2, %s "assets": {
                  "particleEffectDescriptors": [{"id": 0, "name": "Square", "emitterSpawnContexts": [{"emitterDescriptorId": 0}]}],
                  "particleEmitterDescriptors": [{"id": 0, "dialect": "mote", "particleSpawnerId": 0, "emissionPatternId": 0,
                    "forceFieldIds": [0], "space": "Local", "shading": {"blend": "Alpha" %s},
                    "renderConfiguration": {"renderType": "Billboard", "configurationData": {"spriteSheetId": 0}}}],
                  "particleSpawners": [{"id": 0, "colorAttributeGenerator": {"type": "Constant", "value": %s},
                    "scaleAttributeGenerator": {"type": "Constant", "value": [1, 1, 1]},
                    "linearVelocityAttributeGenerator": {"type": "Constant", "value": [0, 0, 0]},
                    "lifetimeAttributeGenerator": {"type": "Constant", "value": 100}, "maximumParticleLifetime": 100}],
                  "emissionPatterns": [{"id": 0, "type": "SingleBurst", "count": 1}],
                  "forceFields": [{"id": 0, "type": "Directional", "direction": [0, -1, 0], "strength": %s}],
                  "spriteSheetDescriptors": [{"id": 0, "imageId": 0, "frameCount": 1, "rowFrameCount": 1}],
                  "images": [{"id": 0, "path": "%s"}]}}
                """.formatted(
                        root.contains("look") ? root : root + PLAIN_LOOK,
                        shading,
                        color,
                        gravity,
                        image.isEmpty() ? "white.png" : image);
    }

    /** Writes it as {@code square.json}. */
    FileHandle write(Path folder) {
        FileHandle file = Gdx.files.absolute(folder.resolve("square.json").toString());
        file.writeString(json(), false);
        Pixmap white = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        white.drawPixel(0, 0, -1);
        PixmapIO.writePNG(file.sibling("white.png"), white);
        white.dispose();
        return file;
    }

    EffectAsset load(Path folder) {
        return new EffectAsset(write(folder));
    }

    /** Returns a player in which it has just appeared at a place, in metres. */
    EffectPlayer playAt(Path folder, float x, float y, float z) {
        EffectAsset asset = load(folder);
        EffectPlayer player = new EffectPlayer(asset);
        player.play(asset).moveTo(x, y, z);
        player.system().update(1.0 / 60);
        return player;
    }
}
