package mote.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.draw.SceneLight;
import mote.model.asset.LoadedAssets;
import mote.model.collision.ColliderShape;
import mote.model.collision.GameCollider;
import mote.model.project.Asset;
import mote.model.project.Project;
import mote.model.project.StageSettings;
import mote.render.element.StageFrame;
import mote.simulation.particle.MeshSampler;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A project's stage at one time: what is drawn of it, what effects attach to, and what particles hit. */
public final class StageScene implements ColliderShape.Surface {
    private static final int POINTS_PER_MODEL = 500;

    private final List<PosedModel> models;
    private final boolean hasFloor;

    /** The first model that has animations, or else the first. */
    private final @Nullable PosedModel character;

    private StageScene(List<PosedModel> models, boolean hasFloor) {
        this.models = models;
        this.hasFloor = hasFloor;
        character = Stream.concat(models.stream().filter(PosedModel::hasAnimations), models.stream())
                .findFirst()
                .orElse(null);
    }

    /** It starts at time 0. A model that is disabled, or could not be read, is left out. */
    public static StageScene of(Project project, LoadedAssets assets) {
        return new StageScene(
                Asset.byId(project.assets().stageModels()).values().stream()
                        .filter(Asset::enabled)
                        .map(Asset::value)
                        .flatMap(placed ->
                                assets
                                        .model(project, placed.modelId())
                                        .map(mesh -> new PosedModel(placed, mesh))
                                        .stream())
                        .toList(),
                project.stageOrDefault().floor());
    }

    /** Returns what a game has before it supplies anything. */
    public static StageScene empty() {
        return new StageScene(List.of(), false);
    }

    public void setTime(double seconds) {
        models.forEach(model -> model.setTime(seconds));
    }

    /** Returns how many seconds its longest animation takes. */
    public double animationSeconds() {
        return models.stream().mapToDouble(PosedModel::animationSeconds).max().orElse(0);
    }

    /** Returns where the character stands, and which way it faces. */
    public Optional<RigidTransform> character() {
        return Optional.ofNullable(character).map(PosedModel::root);
    }

    /** Finds a bone by name, in the first model that has it. */
    public Optional<RigidTransform> bone(String name) {
        return name.isEmpty()
                ? Optional.empty()
                : models.stream().flatMap(model -> model.bone(name).stream()).findFirst();
    }

    /** Returns points that outline the character, for framing it. */
    public List<Vec3> characterOutline() {
        return character == null
                ? List.of()
                : character.samplePoints(POINTS_PER_MODEL).toList();
    }

    /** With nothing on it and no time of day, particles are lit as in a game that says nothing of its light. */
    public StageFrame frame(StageSettings.Lighting lighting) {
        boolean isUnused = !hasFloor && models.isEmpty() && lighting == StageSettings.DEFAULT.lighting();
        return new StageFrame(
                isUnused ? SceneLight.DEFAULT : StageLighting.of(lighting).light(),
                hasFloor,
                models.stream().map(PosedModel::frame).toList());
    }

    @Override
    public boolean contains(Vector3fc point) {
        return collidesWithFloor() && GameCollider.DEFAULT_FLOOR.contains(point);
    }

    @Override
    public float sweep(Vector3fc from, Vector3fc move, float margin, Vector3f normal) {
        float miss = Math.nextUp(1f);
        float earliest = collidesWithFloor()
                ? Math.min(GameCollider.DEFAULT_FLOOR.sweep(from, move, margin, normal), miss)
                : miss;
        for (int i = 0; i < models.size(); i++) {
            earliest = models.get(i).sweep(from, move, margin, earliest, normal);
        }
        return earliest;
    }

    @Nullable
    MeshSampler characterSurface() {
        return character == null ? null : character.surface();
    }

    /** An empty stage has the floor that a game has until it supplies colliders. */
    private boolean collidesWithFloor() {
        return hasFloor || models.isEmpty();
    }
}
