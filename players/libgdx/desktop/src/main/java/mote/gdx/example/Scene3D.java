package mote.gdx.example;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import mote.api.PlayingEffect;
import mote.gdx.EffectLights;
import mote.gdx.EffectPlayer;
import mote.gdx.EffectRenderer;

/** Effects among models, which hide them, soften their edges and shimmer through their heat. */
final class Scene3D implements Scene {
    private static final Plane GROUND = new Plane(Vector3.Y, 0);

    private final PerspectiveCamera camera = new PerspectiveCamera(42, 1, 1);
    private final ModelBatch batch = new ModelBatch();
    private final Environment lights = new Environment();
    private final EffectLights effectLights;
    private final List<Model> models = new ArrayList<>();
    private final List<ModelInstance> instances = new ArrayList<>();
    private final ModelInstance cart;
    private final ModelInstance handle;
    private final EffectRenderer renderer;
    private final EffectPlayer player;
    private final PlayingEffect torch;
    private final Robot robot = new Robot();
    private final PlayingEffect aura;
    private final Projectiles projectiles;
    private float time;

    Scene3D(Effects effects, EffectRenderer renderer) {
        this.renderer = renderer;
        for (int x = -8; x <= 8; x++) {
            for (int z = -5; z <= 5; z++) {
                addBlock((x + z) % 2 == 0 ? "6a6a78" : "5c5c6b", 1.16f, 0.2f, 1.16f)
                        .setToTranslation(1.2f * x, -0.1f, 1.2f * z);
            }
        }
        for (int pillar = -3; pillar <= 3; pillar += 2) {
            addBlock("9a94a0", 0.6f, 3.4f, 0.6f).setToTranslation(2.1f * pillar, 1.7f, Math.abs(pillar) - 5);
            addBlock("9a94a0", 0.9f, 0.25f, 0.9f).setToTranslation(2.1f * pillar, 3.5f, Math.abs(pillar) - 5);
        }
        addBlock("8a8490", 0.8f, 0.8f, 0.8f).setToTranslation(4.6f, 0.4f, 2.4f).rotate(Vector3.Y, 25);
        for (int stone = 0; stone < 9; stone++) {
            addBlock("6f6a70", 0.4f, 0.22f, 0.25f)
                    .setToTranslation(-2, 0.1f, 0)
                    .rotate(Vector3.Y, 40 * stone)
                    .translate(0, 0, 0.68f);
        }
        addBlock("5a3a22", 0.08f, 1, 0.08f);
        handle = instances.getLast();
        addBlock("a06a3a", 0.9f, 0.35f, 0.55f);
        cart = instances.getLast();
        instances.add(robot.instance);
        lights.set(ColorAttribute.createAmbientLight(0.13f, 0.14f, 0.22f, 1));
        lights.add(new DirectionalLight().set(0.12f, 0.14f, 0.24f, 0.4f, -1, -0.5f));

        player = effects.newPlayer();
        effectLights = new EffectLights(player, lights, 5);
        torch = player.play(effects.torch());
        aura = player.play(effects.aura());
        player.play(effects.campfire()).moveTo(-2, 0, 0);
        player.play(effects.portal()).moveTo(0, 0, -4);
        projectiles = new Projectiles(effects, player, 1, (effect, at) -> effect.moveTo(at.x, at.y, at.z));
    }

    @Override
    public void render(float seconds, float hue) {
        time += seconds;
        float x = -2 + 2.4f * MathUtils.sin(0.6f * time);
        float z = 2.4f * MathUtils.cos(0.6f * time);
        cart.transform.setToTranslation(x, 0.25f, z).rotateRad(Vector3.Y, 0.6f * time);
        handle.transform.setToTranslation(x, 0.5f, z);
        torch.moveTo(x, 0, z);
        torch.setParameter("hue", hue);

        robot.update(seconds, time);
        robot.carry(aura);
        projectiles.update(seconds, hue, robot::carry, robot.hand());
        player.update(seconds);

        camera.viewportWidth = Gdx.graphics.getWidth();
        camera.viewportHeight = Gdx.graphics.getHeight();
        camera.position.set(1.5f * MathUtils.sin(0.2f * time), 4, 10.5f);
        camera.up.set(Vector3.Y);
        camera.lookAt(0, 1.2f, 0);
        camera.update();
        effectLights.update();
        batch.begin(camera);
        batch.render(instances, lights);
        batch.end();
        renderer.draw(player, camera);
    }

    @Override
    public void fireAt(int screenX, int screenY) {
        Vector3 target = new Vector3();
        if (Intersector.intersectRayPlane(camera.getPickRay(screenX, screenY), GROUND, target)) {
            robot.startThrow();
            projectiles.fire(target);
        }
    }

    @Override
    public void dispose() {
        batch.dispose();
        robot.dispose();
        models.forEach(Model::dispose);
    }

    /** Returns its transform. */
    private Matrix4 addBlock(String color, float width, float height, float depth) {
        Material material = new Material(ColorAttribute.createDiffuse(Color.valueOf(color)));
        models.add(new ModelBuilder()
                .createBox(
                        width,
                        height,
                        depth,
                        material,
                        VertexAttributes.Usage.Position | VertexAttributes.Usage.Normal));
        instances.add(new ModelInstance(models.getLast()));
        return instances.getLast().transform;
    }
}
