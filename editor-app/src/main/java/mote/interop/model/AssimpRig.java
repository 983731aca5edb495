package mote.interop.model;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mote.model.asset.ModelRig;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVectorKey;
import org.lwjgl.assimp.Assimp;

/** Collects a {@link Rig} while a scene of Assimp's is being flattened. */
final class AssimpRig {
    /** What Assimp's documentation says to assume for a file that gives none. */
    private static final double DEFAULT_TICKS_PER_SECOND = 25;

    private static final int MAX_WEIGHTS = 4;

    private final AIScene scene;
    private final List<Rig.Bone> nodes = new ArrayList<>();
    private final Map<String, Integer> nodesByName = new HashMap<>();
    private final List<Rig.Joint> joints = new ArrayList<>();
    private final List<float[]> skins = new ArrayList<>();

    private record Weight(int joint, float amount) {}

    private record Key(double ticks, int interpolation, float x, float y, float z, float w) {}

    AssimpRig(AIScene scene) {
        this.scene = scene;
    }

    /** Returns the node's index. */
    int addNode(String name, int parent, Matrix4fc rest) {
        nodesByName.put(name, nodes.size());
        nodes.add(new Rig.Bone(name, parent, rest.get(new float[16])));
        return nodes.size() - 1;
    }

    /**
     * Adds the skin of one node's mesh, once all nodes are known.
     *
     * @param corners the mesh's vertex at each corner of its triangles
     */
    void addSkin(AIMesh mesh, int node, int[] corners) {
        List<Weight> rigid = List.of(new Weight(addJoint(node, new Matrix4f()), 1));
        if (scene.mNumAnimations() == 0) {
            return;
        }
        Map<Integer, List<Weight>> weights = weightsOf(mesh);
        AIVector3D.Buffer normals = mesh.mNormals();
        float[] skin = new float[corners.length * ModelRig.SKIN_STRIDE];
        for (int corner = 0; corner < corners.length; corner++) {
            int at = corner * ModelRig.SKIN_STRIDE;
            Vector3f normal = normals == null
                    ? faceNormal(mesh, corners, corner - corner % 3)
                    : AssimpScene.vectorOf(normals.get(corners[corner]));
            Vector3f position = AssimpScene.vectorOf(mesh.mVertices().get(corners[corner]));
            for (int component = 0; component < 3; component++) {
                skin[at + component] = position.get(component);
                skin[at + 3 + component] = normal.get(component);
            }
            List<Weight> strongest = weights.getOrDefault(corners[corner], rigid);
            float total = 0;
            for (Weight weight : strongest) {
                total += weight.amount();
            }
            for (int i = 0; i < strongest.size(); i++) {
                skin[at + 6 + i] = strongest.get(i).joint();
                skin[at + 6 + MAX_WEIGHTS + i] = strongest.get(i).amount() / total;
            }
        }
        skins.add(skin);
    }

    Rig build() {
        return new Rig(
                nodes,
                joints,
                skins.isEmpty() ? null : MaterialBuilder.joined(skins),
                IntStream.range(0, scene.mNumAnimations()).mapToObj(this::clip).toList());
    }

    /** Keeps the strongest four of each vertex, as games do. */
    private Map<Integer, List<Weight>> weightsOf(AIMesh mesh) {
        Map<Integer, List<Weight>> weights = new HashMap<>();
        for (int i = 0; i < mesh.mNumBones(); i++) {
            AIBone bone = AIBone.create(AssimpScene.at(mesh.mBones(), i));
            Integer node = nodesByName.get(AssimpScene.nameOf(bone.mName()));
            if (node != null && bone.mNumWeights() > 0) {
                int joint = addJoint(node, AssimpScene.matrixOf(bone.mOffsetMatrix()));
                bone.mWeights().stream()
                        .filter(weight -> weight.mWeight() > 0)
                        .forEach(weight -> weights.computeIfAbsent(weight.mVertexId(), _ -> new ArrayList<>())
                                .add(new Weight(joint, weight.mWeight())));
            }
        }
        weights.replaceAll((_, all) -> all.stream()
                .sorted(Comparator.comparingDouble(Weight::amount).reversed())
                .limit(MAX_WEIGHTS)
                .toList());
        return weights;
    }

    private int addJoint(int node, Matrix4fc inverseBind) {
        joints.add(new Rig.Joint(node, inverseBind.get(new float[16])));
        return joints.size() - 1;
    }

    private static Vector3f faceNormal(AIMesh mesh, int[] corners, int first) {
        IntFunction<Vector3f> point =
                corner -> AssimpScene.vectorOf(mesh.mVertices().get(corners[first + corner]));
        return point.apply(1).sub(point.apply(0)).cross(point.apply(2).sub(point.apply(0)));
    }

    private Rig.Clip clip(int index) {
        AIAnimation animation = AIAnimation.create(AssimpScene.at(scene.mAnimations(), index));
        double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : DEFAULT_TICKS_PER_SECOND;
        List<Rig.Channel> channels = new ArrayList<>();
        for (int i = 0; i < animation.mNumChannels(); i++) {
            AINodeAnim channel = AINodeAnim.create(AssimpScene.at(animation.mChannels(), i));
            Integer node = nodesByName.get(AssimpScene.nameOf(channel.mNodeName()));
            if (node != null) {
                channels.add(new Rig.Channel(
                        node,
                        track(keysOf(channel.mPositionKeys()), rate),
                        track(keysOf(channel.mRotationKeys()), rate),
                        track(keysOf(channel.mScalingKeys()), rate)));
            }
        }
        String name = AssimpScene.nameOf(animation.mName());
        return new Rig.Clip(
                name.isEmpty() ? "Animation " + (index + 1) : name, (float) (animation.mDuration() / rate), channels);
    }

    private static List<Key> keysOf(AIVectorKey.@Nullable Buffer keys) {
        return keys == null
                ? List.of()
                : keys.stream()
                        .map(key -> new Key(
                                key.mTime(),
                                key.mInterpolation(),
                                key.mValue().x(),
                                key.mValue().y(),
                                key.mValue().z(),
                                0))
                        .toList();
    }

    private static List<Key> keysOf(AIQuatKey.@Nullable Buffer keys) {
        return keys == null
                ? List.of()
                : keys.stream()
                        .map(key -> new Key(
                                key.mTime(),
                                key.mInterpolation(),
                                key.mValue().x(),
                                key.mValue().y(),
                                key.mValue().z(),
                                key.mValue().w()))
                        .toList();
    }

    /** A cubic spline comes as three keys at each time, of which the outer two are tangents. It is played straight. */
    private static Rig.Track track(List<Key> keys, double ticksPerSecond) {
        int stride = keys.size() % 3 == 0
                        && !keys.isEmpty()
                        && keys.get(0).ticks() == keys.get(2).ticks()
                ? 3
                : 1;
        float[] times = new float[keys.size() / stride];
        FloatBuffer values = FloatBuffer.allocate(4 * times.length);
        for (int i = 0; i < times.length; i++) {
            Key key = keys.get(stride * i + stride / 2);
            times[i] = (float) (key.ticks() / ticksPerSecond);
            values.put(key.x()).put(key.y()).put(key.z()).put(key.w());
        }
        return new Rig.Track(
                times,
                values.array(),
                !keys.isEmpty() && keys.getFirst().interpolation() == Assimp.aiAnimInterpolation_Step);
    }
}
