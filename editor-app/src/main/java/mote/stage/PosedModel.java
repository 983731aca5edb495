package mote.stage;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.math.Quaternions;
import mote.interop.model.Rig;
import mote.model.asset.ModelRig;
import mote.model.asset.TriangleMesh;
import mote.model.project.StageModel;
import mote.render.element.StageFrame;
import mote.simulation.particle.MeshSampler;
import mote.spi.Vec3;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A stage model at one time. Between two changes of that, threads may share it. */
final class PosedModel {
    private final StageModel source;
    private final TriangleMesh mesh;
    private final Rig rig;
    private final Rig.@Nullable Clip clip;
    private final float scale;

    private double time = Double.NaN;

    /** From the model to the world, and back. */
    private Matrix4f placement = new Matrix4f();

    private Matrix4f inverse = new Matrix4f();

    /** Both are in the model's space. */
    private List<Matrix4f> nodes = List.of();

    private List<Matrix4f> joints = List.of();

    /** The corners in the model's space, and their tree. Both wait until a particle is tested against them. */
    private float[] corners = {};

    private @Nullable TriangleTree tree;
    private volatile boolean isTreeCurrent;

    PosedModel(StageModel source, TriangleMesh mesh) {
        this.source = source;
        this.mesh = mesh;
        rig = mesh.rig() instanceof Rig own ? own : new Rig(List.of(), List.of(), null, List.of());
        clip = rig.clip(source.animation()).orElse(null);
        scale = Math.max(source.scale(), StageModel.MIN_SCALE);
        setTime(0);
    }

    boolean hasAnimations() {
        return rig.skin() != null;
    }

    /** Returns how many seconds its animation takes; 0 if it has none, or stands still. */
    double animationSeconds() {
        return clip == null || !(source.animationSpeed() > 0) ? 0 : clip.seconds() / source.animationSpeed();
    }

    void setTime(double seconds) {
        if (seconds == time) {
            return;
        }
        if (Double.isNaN(time) || source.travelSpeed() > 0) {
            placement = placementAt(seconds);
            inverse = placement.invertAffine(new Matrix4f());
        }
        if (Double.isNaN(time) || clip != null) {
            double played = seconds * Math.max(source.animationSpeed(), 0);
            nodes = rig.pose(clip, (float)
                    (source.loop() && clip != null && clip.seconds() > 0 ? played % clip.seconds() : played));
            joints = rig.joints().stream()
                    .map(joint -> new Matrix4f().set(joint.inverseBind()).mulLocal(nodes.get(joint.node())))
                    .toList();
            isTreeCurrent = false;
        }
        time = seconds;
    }

    RigidTransform root() {
        return RigidTransform.of(placement);
    }

    Optional<RigidTransform> bone(String name) {
        return IntStream.range(0, nodes.size())
                .filter(node -> rig.nodes().get(node).name().equals(name))
                .mapToObj(node -> RigidTransform.of(placement.mul(nodes.get(node), new Matrix4f())))
                .findFirst();
    }

    MeshSampler surface() {
        return new MeshSampler(IntStream.range(0, mesh.vertexCount()).toArray(), (vertex, out) -> {
            Vector3f point = placement.transformPosition(vertexAt(vertex));
            out[0] = point.x;
            out[1] = point.y;
            out[2] = point.z;
        });
    }

    /** Returns some of its vertices in the world, spread over all of it. */
    Stream<Vec3> samplePoints(int count) {
        return IntStream.iterate(
                        0,
                        vertex -> vertex < mesh.vertexCount(),
                        vertex -> vertex + Math.ceilDiv(mesh.vertexCount(), count))
                .mapToObj(vertex -> placement.transformPosition(vertexAt(vertex)))
                .map(point -> new Vec3(point.x, point.y, point.z));
    }

    StageFrame.Model frame() {
        return new StageFrame.Model(
                mesh,
                hasAnimations()
                        ? joints.stream()
                                .<Matrix4fc>map(joint -> placement.mul(joint, new Matrix4f()))
                                .toList()
                        : List.of(placement));
    }

    /** As {@link TriangleTree#sweep}, in the world. */
    float sweep(Vector3fc from, Vector3fc move, float radius, float limit, Vector3f normal) {
        float fraction = (isTreeCurrent ? Objects.requireNonNull(tree) : updateTree())
                .sweep(
                        inverse.transformPosition(from, new Vector3f()),
                        inverse.transformDirection(move, new Vector3f()),
                        radius / scale,
                        limit,
                        normal);
        if (fraction < limit) {
            placement.transformDirection(normal).normalize();
        }
        return fraction;
    }

    private synchronized TriangleTree updateTree() {
        if (tree != null && isTreeCurrent) {
            return tree;
        }
        corners = tree == null ? new float[3 * mesh.vertexCount()] : corners;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f point = vertexAt(vertex);
            corners[3 * vertex] = point.x;
            corners[3 * vertex + 1] = point.y;
            corners[3 * vertex + 2] = point.z;
        }
        if (tree == null) {
            tree = new TriangleTree(corners);
        } else {
            tree.refit();
        }
        isTreeCurrent = true;
        return tree;
    }

    private Vector3f vertexAt(int vertex) {
        float[] skin = rig.skin();
        if (skin == null) {
            return new Vector3f(mesh.get(vertex, 0), mesh.get(vertex, 1), mesh.get(vertex, 2));
        }
        int at = vertex * ModelRig.SKIN_STRIDE;
        Vector3f sum = new Vector3f();
        Vector3f moved = new Vector3f();
        for (int i = 0; i < 4 && skin[at + 10 + i] > 0; i++) {
            joints.get((int) skin[at + 6 + i]).transformPosition(skin[at], skin[at + 1], skin[at + 2], moved);
            sum.add(moved.mul(skin[at + 10 + i]));
        }
        return sum;
    }

    private Matrix4f placementAt(double seconds) {
        float[] turn = Quaternions.of(source.rotation());
        Vec3 position = source.position();
        Matrix4f matrix = new Matrix4f().translation(position.x(), position.y(), position.z());
        if (source.travelSpeed() > 0) {
            float radius = Math.max(source.travelRadius(), StageModel.MIN_RADIUS);
            matrix.rotateY((float) (seconds * source.travelSpeed() / radius % (2 * Math.PI)))
                    .translate(-radius, 0, 0);
        }
        return matrix.rotate(new Quaternionf(turn[0], turn[1], turn[2], turn[3]))
                .scale(scale);
    }
}
