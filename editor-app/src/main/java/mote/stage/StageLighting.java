package mote.stage;

import mote.draw.SceneLight;
import mote.model.project.StageSettings;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The light and the sky of a time of day, in linear light.
 *
 * @param sky null to keep the viewer's own background
 */
public record StageLighting(SceneLight light, @Nullable Rgba sky) {
    public static StageLighting of(StageSettings.Lighting lighting) {
        return switch (lighting) {
            case DAYLIGHT ->
                new StageLighting(
                        sunAndSky(
                                new Vec3(0.45f, 0.75f, 0.5f),
                                new Vec3(1.1f, 1.02f, 0.88f),
                                new Vec3(0.48f, 0.54f, 0.66f)),
                        new Rgba(0.42f, 0.6f, 0.85f, 1));
            case DUSK ->
                new StageLighting(
                        sunAndSky(
                                new Vec3(-0.8f, 0.35f, 0.45f),
                                new Vec3(0.6f, 0.3f, 0.14f),
                                new Vec3(0.11f, 0.11f, 0.2f)),
                        new Rgba(0.1f, 0.065f, 0.125f, 1));
            case DARK ->
                new StageLighting(
                        sunAndSky(
                                new Vec3(0.4f, 0.7f, 0.6f),
                                new Vec3(0.13f, 0.15f, 0.2f),
                                new Vec3(0.05f, 0.058f, 0.08f)),
                        null);
        };
    }

    /** Half as much of the sky's light comes from below. */
    private static SceneLight sunAndSky(Vec3 toSun, Vec3 sun, Vec3 sky) {
        return new SceneLight(toSun.unit(), sun, sky, new Vec3(sky.x() / 2, sky.y() / 2, sky.z() / 2));
    }
}
