package mote.gdx.render;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.JsonValue;
import mote.gdx.EffectPlayer;
import mote.gdx.EffectRenderer;
import mote.gdx.PixelSpace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The camera of {@code mote render}: the file's own, as the options have moved it. */
final class CameraOptions {
    @Option(names = "--eye", paramLabel = "X,Y,Z")
    private @Nullable Vector3 eye;

    @Option(names = "--look-at", paramLabel = "X,Y,Z")
    private @Nullable Vector3 lookAt;

    @Option(names = "--fov", paramLabel = "DEGREES")
    private @Nullable Float fieldOfView;

    /** Draws a 2D project as a 2D game would, and any other as a 3D game would. */
    void draw(EffectRenderer renderer, EffectPlayer player, JsonValue project, GridPoint2 size) {
        JsonValue saved = project.hasChild("camera") ? project.get("camera") : null;
        Vector3 target = lookAt != null ? lookAt : saved != null ? point(saved.get("target")) : new Vector3();
        if (project.hasChild("plane")) {
            float scale = project.get("plane").getFloat("pixelsPerMetre");
            SpriteBatch batch = new SpriteBatch();
            batch.getProjectionMatrix()
                    .setToOrtho2D(target.x * scale - size.x / 2f, target.y * scale - size.y / 2f, size.x, size.y);
            renderer.draw(player, batch, PixelSpace.yUp(scale));
            batch.dispose();
            return;
        }
        float degrees = fieldOfView != null ? fieldOfView : saved != null ? saved.getFloat("fieldOfView") : 45;
        PerspectiveCamera camera = new PerspectiveCamera(degrees, size.x, size.y);
        camera.near = 0.01f;
        camera.far = 1000;
        camera.position.set(eye != null ? eye : saved != null ? point(saved.get("eye")) : new Vector3(0, 12, 20));
        camera.lookAt(target);
        camera.update();
        renderer.draw(player, camera);
    }

    private static Vector3 point(JsonValue json) {
        return new Vector3(json.getFloat("x"), json.getFloat("y"), json.getFloat("z"));
    }
}
