package mote.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DirectionalLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import java.util.ArrayList;
import java.util.List;
import mote.draw.DrawList;
import mote.draw.SceneLight;
import mote.spi.Vec3;

/**
 * Shares light between a player and an environment: particles that are lights light its models, and it lights lit
 * particles.
 */
public final class EffectLights {
    private final EffectPlayer player;
    private final Environment environment;
    private final List<PointLight> lights = new ArrayList<>();

    /** Adds some point lights to the environment. libGDX's default shader takes five in all. */
    public EffectLights(EffectPlayer player, Environment environment, int count) {
        this.player = player;
        this.environment = environment;
        for (int i = 0; i < count; i++) {
            lights.add(new PointLight());
            environment.add(lights.get(i));
        }
    }

    /**
     * Call it in each frame, before drawing models. They get the lights of the player's last draw, and it gets the
     * first directional light and the ambient light.
     */
    public void update() {
        float[] all = player.lights.items;
        for (int i = 0, at = 0; i < lights.size(); i++, at += DrawList.LIGHT_FLOATS) {
            float peak = at < player.lights.size ? Math.max(all[at + 4], Math.max(all[at + 5], all[at + 6])) : 0;
            lights.get(i).setIntensity(peak);
            if (peak > 0) {
                lights.get(i)
                        .setColor(all[at + 4] / peak, all[at + 5] / peak, all[at + 6] / peak, 1)
                        .setPosition(all[at], all[at + 1], all[at + 2]);
            }
        }
        Vec3 ambient = environment.get(ColorAttribute.AmbientLight) instanceof ColorAttribute attribute
                ? linear(attribute.color)
                : Vec3.ZERO;
        DirectionalLight sun =
                environment.get(DirectionalLightsAttribute.Type) instanceof DirectionalLightsAttribute suns
                                && suns.lights.notEmpty()
                        ? suns.lights.first()
                        : new DirectionalLight();
        player.system()
                .setSceneLight(new SceneLight(
                        new Vec3(-sun.direction.x, -sun.direction.y, -sun.direction.z),
                        linear(sun.color),
                        ambient,
                        ambient));
    }

    /** libGDX lights in gamma space. */
    private static Vec3 linear(Color color) {
        return new Vec3((float) Math.pow(color.r, 2.2), (float) Math.pow(color.g, 2.2), (float) Math.pow(color.b, 2.2));
    }
}
